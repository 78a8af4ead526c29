package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbench.Sandbox;
import workbench.judge.Verdict;

/** Verdicts at the edges of the limits. */
class VerdictsIT {
    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/a.in", "");
        sandbox.write("testdata/p1/a.out", "3\r3\r");
    }

    private Cli judge(String settings, String body) throws IOException {
        sandbox.write("testdata/p1/problem.properties", settings.replace(' ', '\n'));
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { public static void main(String[] args) { %s System.out.print("3\\n3"); } }""".formatted(body));
        return Cli.run(sandbox, "judge", 1);
    }

    @Test
    void anAnswerMayEndItsLinesWithCrAlone() throws IOException {
        assertThat(judge("", "").expect(Exit.SUCCESS)).contains("1: AC");
    }

    @ParameterizedTest
    @CsvSource({
        "jungol, 128, 40, 0, AC",
        "jungol, 128, 120, 0, MLE",
        "other, 256, 2, 205, AC",
        "atcoder, 256, 100, 140, MLE",
        "baekjoon, 56, 40, 0, MLE"
    })
    void garbageCountsOnlyInAHeapThatIsTheJudges(String judge, int limit, int live, int oneArray, Verdict verdict)
            throws IOException {
        String churn = """
                byte[] large = new byte[%d << 20];
                int[][] live = new int[%d][];
                for (int i = 0; i < 600; i++) { live[i %% live.length] = new int[1 << 18]; }
                if (large.length + live[0][0] < 0) { return; }""".formatted(oneArray, live);
        assertThat(judge("timeLimitSeconds=60 judge=" + judge + " memoryLimitMb=" + limit, churn)
                        .out())
                .contains("1: " + verdict);
    }

    /** The solution passes the memory limit. In the tight heap of the second run, it then only crawls. */
    @Test
    void aSecondRunThatIsTooSlowLeavesTheFirstVerdict() throws IOException {
        String body = """
                for (int i = 0; i < 3000 && Runtime.getRuntime().maxMemory() < 100 << 20; i++) {
                    java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
                }
                byte[][] kept = new byte[120][1 << 20];""";
        assertThat(judge("timeLimitSeconds=2 judge=jungol memoryLimitMb=128", body)
                        .expect(Exit.VERDICT))
                .contains("1: MLE", "over 128 MB");
    }

    /** The heap is nine tenths of the limit. 21 million longs fit it, but not two thirds of it. */
    @ParameterizedTest
    @CsvSource({
        "atcoder, 256, new int[35_000_000], AC, false",
        "atcoder, 256, new long[21_000_000], AC, true",
        "atcoder, 256, new byte[240 << 20], MLE, false",
        "atcoder, 256, new byte[270][1 << 20], MLE, false",
        "codeforces, 512, new byte[400 << 20], AC, false",
        "codeforces, 256, new byte[400 << 20], MLE, false",
        "jungol, 256, new byte[270 << 20], MLE, false",
        "baekjoon, 2048, new byte[1400 << 20], MLE, false"
    })
    void aCollectorThatIsNotKnownCausesNoMle(String judge, int limit, String data, Verdict verdict, boolean depends)
            throws IOException {
        String settings = "timeLimitSeconds=60 judge=" + judge + " memoryLimitMb=" + limit;
        String report =
                judge(settings, "if (" + data + ".length == 0) { return; }").out();
        assertThat(report).contains("1: " + verdict);
        assertThat(report.contains("depends on the judge's garbage collector"))
                .as(report)
                .isEqualTo(depends);
    }

    /** The serial collector has room for these on JDK 17, but not on JDK 25. */
    @ParameterizedTest
    @CsvSource({"256, new int[5][10_000_000]", "1024, new long[10001][10001]"})
    void aTableThatFitsAtCodersHeapIsAccepted(int limit, String data) throws IOException {
        judge("timeLimitSeconds=60 judge=atcoder memoryLimitMb=" + limit, "if (" + data + ".length == 0) { return; }")
                .expect(Exit.SUCCESS);
    }

    @Test
    void aCollectorThatIsNotKnownFailsNoThreadNoRunAndNoSearch() throws Exception {
        String inThread =
                "new Thread(() -> System.out.print(new long[21_000_000].length / 7_000_000 + \" 3\")).start(); if (true) { return; }";
        assertThat(judge("timeLimitSeconds=60 judge=atcoder", inThread).expect(Exit.SUCCESS))
                .contains("collector", "Submit");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1).start()))
                .isEqualTo(new Cli(0, "3 3", ""));
        String prints = "class P { public static void main(String[] args) { System.out.print(%s); } }";
        Path generator = sandbox.write("Gen.java", prints.formatted("args[0]"));
        Path brute = sandbox.write("Brute.java", prints.formatted("\"3 3\""));
        Cli stressed = Cli.run(sandbox, "stress", 1, "--brute", brute, "--gen", generator, "--cases=3");
        assertThat(stressed.expect(Exit.SUCCESS)).contains("no counterexample");
        assertThat(stressed.err()).hasLineCount(1).contains("collector");
    }

    @Test
    void aLimitThatNoJvmFitsIsNotJudged() throws IOException {
        assertThat(judge("timeLimitSeconds=60 judge=jungol memoryLimitMb=4", "args = new String[20 << 20];")
                        .expect(Exit.SUCCESS))
                .contains("memory not judged, since a JVM alone needs more than 4 MB");
    }

    @Test
    void aMisspeltJudgeAndStrayFilesGetOneWarningEach() throws IOException {
        assertThat(judge("judge=cses.fi", "").err()).isEmpty();
        for (int i = 0; i < 5; i++) {
            sandbox.write("testdata/p1/note" + i, "");
        }
        assertThat(judge("judge=BOJ", "").err())
                .hasLineCount(2)
                .contains("the judge 'BOJ' is not a host or one of", "note0, note1, note2 and 2 more");
    }

    @Test
    void stopsAfterThreeTimeOuts() throws IOException {
        for (String name : List.of("b", "c", "d", "e")) {
            sandbox.write("testdata/p1/" + name + ".in", "");
            sandbox.write("testdata/p1/" + name + ".out", "");
        }
        assertThat(judge("timeLimitSeconds=0.001 extraTime=false", "").expect(Exit.VERDICT))
                .contains("0 of 5 cases passed; 2 not run");
    }

    @Test
    void theUsersJvmOptionsDoNotReachTheSolution() throws Exception {
        judge("", "if (Boolean.getBoolean(\"leaked\")) { return; }");
        ProcessBuilder judge = Cli.process(sandbox, List.of(), "judge", 1);
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .forEach(name -> judge.environment().put(name, "-Dleaked=true"));
        Cli.finish(judge.start()).expect(Exit.SUCCESS);
    }
}
