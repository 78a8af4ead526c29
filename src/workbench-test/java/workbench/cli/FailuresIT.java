package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbench.Sandbox;

/** A failed case explains itself. */
class FailuresIT {
    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/a.in", "my input\n");
        sandbox.write("testdata/p1/a.out", "1\n2\n3\n");
    }

    /** The body stands on line 3. */
    private String judge(String body, int exitCode, String... flags) throws IOException {
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { static int deep(int n) { return deep(n + 1) + 1; } public static void main(String[] args) {
                %s
                } }""".formatted(body));
        return Cli.run(
                        sandbox,
                        Stream.concat(Stream.of("judge", "1"), Stream.of(flags)).toArray())
                .expect(exitCode);
    }

    @Test
    void theFirstFailureIsShownInFullAndLaterOnesInALine() throws IOException {
        sandbox.write("testdata/p1/b.in", "");
        sandbox.write("testdata/p1/b.out", "7");
        String body = "System.err.println(\"debug\"); System.out.println(\"1\\n2  \\n3\");";
        assertThat(judge(body, Exit.VERDICT)).contains("""
                only one extra space is forgiven
                    Input:
                      my input
                    Expected:
                          1 | 1
                      >   2 | 2
                          3 | 3
                    Actual:
                          1 | 1
                      >   2 | 2<space><space>
                          3 | 3
                    Standard error:
                      debug
                  b\s""", "line 1: expected \"7\", found \"1\"\n1: PE, 0 of 2");

        assertThat(judge(body, Exit.VERDICT, "--case=b"))
                .contains(">   1 | 7", "0 of 1")
                .doesNotContain("my input");
        Cli.run(sandbox, "judge", 1, "--case=c").expectError("no case 'c'; its cases are a, b");
    }

    @Test
    void aLongOutputIsCutAroundTheDifferenceAndKeptWhole() throws IOException {
        sandbox.write("testdata/p1/a.out", "0\n".repeat(1000));
        assertThat(judge("for (int i = 1; i <= 1000; i++) System.out.println(i == 500 ? 1 : 0);", Exit.VERDICT))
                .contains("> 500 | 1", "testdata/p1/a.out)", "target/failed/p1/a.actual)")
                .doesNotContain(" 490 | ");
        assertThat(Files.readAllLines(sandbox.path("target/failed/p1/a.actual")))
                .hasSize(1000);
    }

    @Test
    void anUncaughtExceptionIsAlwaysShown() throws IOException {
        assertThat(judge(
                        "for (int i = 0; i < 9000; i++) System.err.println(i); args = new String[1 << 30];",
                        Exit.VERDICT))
                .contains("1: MLE", "uncaught java.lang.OutOfMemoryError", "a.err)");
        String inThread = "new Thread(() -> args[5].length(), \"solve\").start();";
        assertThat(judge(inThread, Exit.VERDICT))
                .contains("1: WA", "Exception in thread \"solve\" java.lang.ArrayIndex");
        assertThat(judge(inThread + " System.out.println(\"1 2 3\");", Exit.SUCCESS))
                .contains("uncaught java.lang.ArrayIndex");
    }

    @Test
    void aStackTraceNamesTheUsersFilesAndReachesTheProblemsOwn() throws IOException {
        sandbox.source("lib/Deep.java", """
                package lib;

                public class Deep {
                    static void unused() {}
                    public static int down(int n) { return n == 0 ? 1 / n : down(n - 1); }
                }""");
        assertThat(judge("lib.Deep.down(50);", Exit.VERDICT))
                .contains(
                        "/ by zero, at src/main/java/p1/Main.java:3",
                        "at Deep.down(src/main/java/lib/Deep.java:5)\n          ...\n          at Main.main(src/main/java/p1/Main.java:3)");
    }

    @Test
    void anEndlessRecursionGetsAWordAboutTheStack() throws IOException {
        sandbox.write("testdata/p1/problem.properties", "timeLimitSeconds=0.02\nextraTime=false");
        assertThat(judge("deep(0);", Exit.VERDICT))
                .contains("1: TLE", "over 20 ms", "The stack grows past 32 MB, at src/main/java/p1/Main.java:2");
        Files.delete(sandbox.path("testdata/p1/problem.properties"));
        assertThat(judge("new Thread(null, () -> deep(0), \"\", 1 << 20).start();", Exit.VERDICT))
                .contains("The stack overflowed", "base case", "may be too deep for the stack");
    }
}
