package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Sandbox;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;

/** Solutions as their authors saved them, through {@code --source} and {@code new --from}. */
class AnyFileIT {
    private static final String MAIN = "public static void main(String[] args)";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.source("lib/Three.java", "package lib; public class Three { public static int get() { return 3; } }");
        sandbox.write("testdata/p1/a.in", "");
        sandbox.write("testdata/p1/a.out", "3");
    }

    /** YES and NO stand for a main method that is right, and one that is wrong. */
    private Path file(String text) throws IOException {
        return sandbox.write(
                "my answer 1.txt",
                text.replace("YES", MAIN + " { System.out.println(lib.Three.get()); }")
                        .replace("NO", MAIN + " {}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            package a.b; class Boj1 { Boj1() {} a.b.Boj1 next = null; YES }
            class Main { NO } public class Solver { Main main; YES }
            class Helper { NO } class Main { YES }
            public class Main { static class Solver { YES } }
            public class Boj1 { static class Main {} static int Main; static { Boj1.Main++; } YES }
            public class Data {} class Run { YES }
            class Old { static void yield(int n) {} static { yield(1); } YES }
            """)
    void judgesTheClassThatShouldRun(String text) throws IOException {
        Cli.run(sandbox, "judge", 1, "--source", file(text)).expect(Exit.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { YES } class B { NO }                  | several classes have a main method: [A, B]
            class A { static void main(String[] args) {} }  | no class has public static void main
            ''                                              | no class has public static void main
            """)
    void saysWhyThereIsNoClassToRun(String text, String message) throws IOException {
        assertThat(Cli.run(sandbox, "judge", 1, "--source", file(text)).expect(Exit.VERDICT))
                .contains("CE", message);
    }

    @Test
    void bundlesTheWholeFileAsMainWithItsHelpersButNotOverIt() throws IOException {
        Path own = file("package old; class Boj1 { static void spare() {} YES }");
        assertThat(Cli.run(sandbox, "bundle", 1, "--source", own, "-o", "-").expect(Exit.SUCCESS))
                .contains("public class Main { static void spare()", "\nclass Three")
                .doesNotContain("package");
        Cli.run(sandbox, "bundle", 1, "--source", own, "-o", own).expectError("will not overwrite");
    }

    @Test
    void showsUpToTenErrorsAtTheirOwnLines() throws IOException {
        sandbox.source("lib/Bad.java", "package lib;\npublic class Bad { int n = \"\"; }");
        String out = Cli.run(sandbox, "judge", 1, "--source", file("class A { lib.Bad bad;\nint a = b; YES }"))
                .expect(Exit.VERDICT);
        assertThat(out).hasLineCount(2).contains("1.txt:2: cannot find symbol", "lib/Bad.java:2: incompatible types");

        Path tooNew = file("class A { YES void f() {" + "\n\"\".stripIndent();".repeat(12) + " } }");
        assertThat(Cli.run(sandbox, "judge", 1, "--source", tooNew).expect(Exit.VERDICT))
                .hasLineCount(11)
                .contains("1.txt:2: ", "1.txt:11: ", "can raise 'release'", "and more errors");
    }

    @Test
    void adoptsAFileWithItsCommentsAndLayout() throws IOException {
        String text = """
                // 풀이: %2$s
                package %1$s;
                import static %1$s.%3$s.Inner.*;
                import java.io.*;


                public class %3$s{
                \t%3$s( ){ }   // a constructor
                \tstatic class Inner { static String name = "%2$s"; static void unused() {} }
                \tpublic static void main(String... a){ var v=new %3$s(); Runnable r=%1$s.%3$s::new; System.out.print(name); }
                }""".replace("\n", "\r\n");
        String original = "\uFEFF" + text.formatted("my.old", "Boj2", "Boj2");
        Path own = sandbox.write("Boj2.java", original);
        Cli.run(sandbox, "new", 2, "--from", own).expect(Exit.SUCCESS);
        assertThat(sandbox.problem(2).source("Main")).content(UTF_8).isEqualTo(text.formatted("p2", "Boj2", "Main"));
        assertThat(sandbox.problem(2).settings().release()).isEqualTo(11);
        assertThat(own).content(UTF_8).isEqualTo(original);
    }

    @Test
    void adoptsAtAReleaseThatCompilesAndBesideClashingNames() throws IOException {
        Path own = file("record Spec() {} class Main {} public class A { Spec s; Main m; YES }");
        Cli.run(sandbox, "new", 2, "--from", own).expect(Exit.SUCCESS);
        assertThat(sandbox.problem(2).settings().release()).isEqualTo(17);
        assertThat(sandbox.problem(2).source("Spec")).doesNotExist();
        assertThat(sandbox.problem(2).source("Main"))
                .content(UTF_8)
                .startsWith(
                        "package p2;\n\nrecord Spec() {} class OtherMain {} public class Main { Spec s; OtherMain m;");
    }

    @Test
    void adoptsAClassThatCannotBeRenamedBehindALauncher() throws IOException {
        sandbox.with("kit");
        Cli.run(sandbox, "new", 2, "--from", file("public class Outer { static class Main { YES } } // end"))
                .expect(Exit.SUCCESS);
        CaseWriter.add(sandbox.problem(2).caseFolder(), "sample", List.of(new CaseText("", "3")));
        Cli.run(sandbox, "judge", 2).expect(Exit.SUCCESS);
    }

    @ParameterizedTest
    @EnabledForJreRange(minVersion = 25)
    @ValueSource(
            strings = {
                "void main() { IO.println(3); }",
                "import lib.*; import module java.sql; static List<Integer> all = List.of(new Three().get()); void main() { IO.println(all.get(0)); } // end",
                "class Main {} void main() { IO.println(lib.Three.get()); }",
                "class Outer { static class Inner { void main() { IO.println(3); } } }",
                "class Outer { static class Inner { static void main() {} static void main(String[] a) { IO.println(3); } } }"
            })
    void judgesACompactSourceFileAndAnyMainMethod(String text) throws IOException {
        Path file = sandbox.write("a.java", text);
        assertThat(Cli.run(sandbox, "judge", 1, "--source", file).expect(Exit.VERDICT))
                .contains("CE", "this judge's newest Java is 15");
        sandbox.write("testdata/p1/problem.properties", "release=25");
        Cli.run(sandbox, "judge", 1, "--source", file).expect(Exit.SUCCESS);
    }

    @Test
    void givesNoHintAboutTheReleaseWhereNoneWouldHelp() throws IOException {
        assertThat(Cli.run(sandbox, "judge", 1, "--source", file("class A { private static class B { YES } }"))
                        .expect(Exit.VERDICT))
                .contains("CE")
                .doesNotContain("release");
    }

    @Test
    void aFailedAdoptionLeavesNothing() throws IOException {
        Cli failed = Cli.run(sandbox, "new", 2, "--from", file("class A {\n oops }"));
        failed.expect(Exit.VERDICT);
        assertThat(failed.err()).contains("1.txt:2: ");
        Cli.run(sandbox, "new", 2, "--from", sandbox.path("missing")).expectError("no such file");
        assertThat(sandbox.problem(2).exists()).isFalse();
    }

    @Test
    @EnabledForJreRange(minVersion = 21)
    void adoptsNothingThatMavenCouldNotCompile() throws IOException {
        Cli.run(sandbox, "new", 2, "--from", file("class A { Object o = java.util.List.of(1).getFirst(); YES }"))
                .expectError("raise maven.compiler.release");
        assertThat(sandbox.problem(2).exists()).isFalse();
    }
}
