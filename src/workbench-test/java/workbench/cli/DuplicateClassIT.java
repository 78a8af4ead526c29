package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbench.Sandbox;
import workbench.judge.SubmitFile;

/** Brute.java starts as a copy of Main.java, and both use a class FastReader. */
class DuplicateClassIT {
    private static final String READER = "class FastReader { int next() { return 3; } }";

    private enum Copy {
        TOP_LEVEL,
        NESTED,
        DELETED
    }

    private Sandbox sandbox;
    private Path input;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/problem.properties", "release=17");
        sandbox.write("testdata/p1/a.out", "3");
        input = sandbox.write("testdata/p1/a.in", "");
    }

    /** The literals and the comment hold braces and names that are not code. */
    private void program(String name, Copy copy) throws IOException {
        sandbox.source("p1/" + name + ".java", """
                package p1;
                // class Comment {
                public class %s {
                    char quote = '"', close = '}'; String more = "}", block = \"""
                        } class Text " {
                        \""";
                    %s
                    public static void main(String[] args) { System.out.print(new FastReader().next()); }
                }
                %s""".formatted(
                        name, copy == Copy.NESTED ? "static " + READER : "", copy == Copy.TOP_LEVEL ? READER : ""));
    }

    /** Compiles both files together, as Maven does. */
    private boolean mavenWouldStop() {
        OutputStream quiet = OutputStream.nullOutputStream();
        String main = sandbox.problem(1).source("Main").toString();
        String brute = sandbox.problem(1).source("Brute").toString();
        return ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                quiet,
                                quiet,
                                "-proc:none",
                                "-d",
                                sandbox.path("out").toString(),
                                main,
                                brute)
                != 0;
    }

    @Test
    void everyCommandThatMeetsBothCopiesWarns() throws Exception {
        program("Main", Copy.TOP_LEVEL);
        program("Brute", Copy.TOP_LEVEL);
        assertThat(mavenWouldStop()).isTrue();
        for (Cli command : List.of(
                Cli.run(sandbox, "judge"),
                Cli.run(sandbox, "bundle", 1),
                Cli.run(sandbox, "stress", 1, "--input", input),
                Cli.finish(Cli.process(sandbox, List.of(), "run", 1, input).start()))) {
            command.expect(Exit.SUCCESS);
            assertThat(command.err())
                    .hasLineCount(1)
                    .contains("p1/Brute.java and src/main/java/p1/Main.java", "p1.FastReader", "Maven will stop")
                    .contains("nest one copy", "rename it")
                    .doesNotContain("delete");
        }
    }

    @ParameterizedTest
    @CsvSource({"TOP_LEVEL, DELETED", "DELETED, TOP_LEVEL", "TOP_LEVEL, NESTED", "NESTED, NESTED"})
    void eachCureWorksForMavenAndForTheWorkbench(Copy inMain, Copy inBrute) throws IOException {
        program("Main", inMain);
        program("Brute", inBrute);
        assertThat(mavenWouldStop()).isFalse();
        for (Cli command : List.of(Cli.run(sandbox, "judge", 1), Cli.run(sandbox, "stress", 1, "--input", input))) {
            command.expect(Exit.SUCCESS);
            assertThat(command.err()).isEmpty();
        }
        assertThat(SubmitFile.pathOf(sandbox.problem(1))).content().doesNotContain("Brute");
    }
}
