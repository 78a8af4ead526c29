<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>quadrants</groupId>
  <artifactId>quadrants</artifactId>
  <version>1.0.0</version>
  <name>Quadrants</name>
  <description>Divide-and-conquer solutions in Java, with a workbench that bundles, judges and draws them.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The tests are many short runs, which the optimizing compiler only slows down. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <forkCount>2</forkCount>
    <workbench.jar>${project.basedir}/target/workbench.jar</workbench.jar>
    <!-- Which files a build compiles. The profiles below choose fewer. -->
    <main.files>**/*.java</main.files>
    <test.files>**/*.java</test.files>
    <!-- The files that this project ships. The formatter and the linter look at no others. -->
    <shipped.problems>p1074|p1780|p1992|p2630|p2967</shipped.problems>
    <shipped.main>((common|kit|workbench)[^A-Za-z0-9_].*|(${shipped.problems}).(Main|TopDown|SquareFinder|Spec|Figure).)java</shipped.main>
    <shipped.test>(common|workbench|benchmark|planted|problems|project|support|${shipped.problems})[^A-Za-z0-9_].*java</shipped.test>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- For the workbench and the tests only: a solution uses the JDK alone. -->
  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/workbench/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <!-- The JVM writes the class archive in target/wb read-only, and Windows would refuse to delete it. -->
          <force>true</force>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>workbench</id>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/workbench/java</source>
              </sources>
            </configuration>
          </execution>
          <execution>
            <id>workbench-test</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/workbench-test/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <includes>
            <include>${main.files}</include>
          </includes>
          <excludes>
            <!-- Drafts that a killed workbench leaves behind. -->
            <exclude>**/.workbench-*/**</exclude>
          </excludes>
          <testIncludes>
            <testInclude>${test.files}</testInclude>
          </testIncludes>
          <compilerArgs>
            <!-- Otherwise the first + on strings costs a run some tens of milliseconds. -->
            <arg>-XDstringConcat=inline</arg>
            <!-- A build of some files compiles the helpers that they use again too. -->
            <arg>-Xprefer:source</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- After the phase "test", so that mvn test does not even compile the project's own checks. -->
          <execution>
            <id>workbench-test</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- The problems take longest, so they start first. -->
          <runOrder>reversealphabetical</runOrder>
          <!-- Reports name a generated test after its file, not by its index. -->
          <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
            <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName>
          </statelessTestsetReporter>
        </configuration>
      </plugin>
      <!-- The classes named *IT, which are the project's own checks. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <!-- So that the benchmark's class path is "target/*" on every system. -->
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${workbench.jar}</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>**/module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>workbench.cli.Workbench</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- In no phase of the build: it runs only when it is named, as in mvn spotless:apply. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <lineEndings>UNIX</lineEndings>
          <java>
            <includes>
              <include>%regex[src.((main|workbench).java.${shipped.main}|(workbench-)?test.java.${shipped.test})]</include>
            </includes>
            <removeUnusedImports />
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn test -Dproblem=ID. No other problem is compiled, so none that is broken gets in the way. -->
    <profile>
      <id>one-problem</id>
      <activation>
        <property>
          <name>problem</name>
        </property>
      </activation>
      <properties>
        <!-- Maven must know the problem's folder before any of our code has been compiled.
             The clean plugin would take a backslash in this pattern for a folder separator. -->
        <problem.folder>(?i)(?=p[_0-9])(p_?)?${problem}</problem.folder>
        <main.files>%regex[(common|kit|workbench|${problem.folder})\W[^-]*java]</main.files>
        <test.files>%regex[(problems|support|${problem.folder})\W.*java]</test.files>
        <surefire.includes>%regex[(problems|${problem.folder})\W(.*\W)?(Test\w*|\w*Tests?|\w*TestCase)\.class]</surefire.includes>
        <!-- Incremental compilation would delete the classes of the other problems. -->
        <maven.compiler.useIncrementalCompilation>false</maven.compiler.useIncrementalCompilation>
        <skipITs>true</skipITs>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <phase>initialize</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>target/classes</directory>
                      <includes>
                        <!-- So that the problem is compiled again, even if only a helper has changed. -->
                        <include>%regex[${problem.folder}[^a-z0-9_].*class]</include>
                        <!-- This build leaves it missing, so that the next full build compiles everything. -->
                        <include>workbench/package-info.class</include>
                      </includes>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- mvn package -Pworkbench builds the jar from the workbench and the types of kit that it uses, and nothing else. -->
    <profile>
      <id>workbench</id>
      <properties>
        <workbench.build>${project.basedir}/target/workbench-alone</workbench.build>
        <main.files>workbench/**/*.java</main.files>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <directory>${workbench.build}</directory>
        <plugins>
          <!-- Maven cannot see that a type of kit has changed. -->
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <id>start-afresh</id>
                <phase>initialize</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The project's own rules. Run them with .ci/lint, which gives the JVM the flags that they need. -->
    <profile>
      <id>lint</id>
      <properties>
        <main.files>%regex[${shipped.main}]</main.files>
        <test.files>%regex[${shipped.test}]</test.files>
        <skipTests>true</skipTests>
      </properties>
      <build>
        <directory>${project.basedir}/target/lint</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-options,-processing</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
