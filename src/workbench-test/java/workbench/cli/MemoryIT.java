package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.OnEachSystem;
import workbench.Sandbox;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.judge.SubmitFile;
import workbench.judge.Verdict;
import workbench.process.Limits;
import workbench.process.ProcessProbe;
import workbench.process.Program;
import workbench.process.Runner;
import workbench.process.Scratch;

/** Memory is counted as the judge counts it. */
@Timeout(300)
class MemoryIT extends OnEachSystem {
    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/a.in", "1 2");
        sandbox.write("testdata/p1/a.out", "3");
    }

    /** The body runs after the right answer has been printed. */
    private String judge(String settings, String body) throws IOException {
        sandbox.write("testdata/p1/problem.properties", ("timeLimitSeconds=60 " + settings).replace(' ', '\n'));
        sandbox.source("p1/Main.java", """
                package p1; import java.util.*;
                class Main {
                    static Object kept;
                    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
                    public static void main(String[] args) { System.out.println(3); %s }
                }""".formatted(body));
        return Cli.run(sandbox, "judge", 1).out();
    }

    private static double megabytes(String report) {
        Matcher figure = Pattern.compile(" ms +([\\d.]+) MB").matcher(report);
        assertThat(figure.find()).as(report).isTrue();
        return Double.parseDouble(figure.group(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            128 | kept = new int[12001][12001];                               | MLE
            128 | kept = new int[12001][12001]; System.exit(0);               | MLE
            128 | kept = new int[12001][12001]; Runtime.getRuntime().halt(0); | MLE
            128 | kept = new int[12001][12001]; kept = null; System.gc();     | MLE
            128 | kept = new int[12001][12001]; while (true) {}               | MLE
            16  | down(20_000_000);                                           | MLE
            16  | new Thread(null, () -> down(20_000_000), "", 1L << 31).start();       | MLE
            16  | new Thread(null, () -> down(20_000_000), "", 1L << 31, true).start(); | MLE
            16  | new Thread(null, () -> down(100_000), "", 1L << 31).start();          | AC
            4   | kept = new int[10001][10001];                               | MLE
            4   | kept = new int[101][10001];                                 | AC
            4   | kept = new int[101][10000 + new Scanner(System.in).nextInt()]; | AC
            16  | Arrays.fill(new int[6_000_000], 1);                         | AC
            """)
    void aLimitOfBaekjoonHolds(int limit, String body, Verdict verdict) throws IOException {
        String report = judge("release=11 memoryLimitMb=" + limit, body);
        assertThat(report).contains("1: " + verdict);
        assertThat(report.contains("Submit")).isEqualTo(verdict == Verdict.AC);
        assertThat(report.contains("set memoryLimitMb to that limit, and extraMemory=false"))
                .isEqualTo(verdict == Verdict.MLE && limit <= 16);
    }

    private static void assertNear(double figure, double recorded) {
        assertThat(figure).isCloseTo(recorded, within(Math.max(5, 0.15 * recorded)));
    }

    /** The figures are those that the judge has recorded for solutions of these shapes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            13.5 | ''
            17   | Scanner in = new Scanner(System.in); in.nextInt(); in.nextInt();
            18   | Arrays.fill(new int[1_000_001], 1);
            67   | StringBuilder all = new StringBuilder(); for (int i = 0; i < 823_543; i++) { all.append("1 2 3 4 5 6 7 ").append((char) 10); } kept = all.toString();
            """)
    void theFigureIsNearTheJudgesOwn(double recorded, String body) throws IOException {
        assertNear(megabytes(judge("", body)), recorded);
    }

    /** Each token is kept for a moment, because the JIT compiler would avoid some of the garbage in some runs. */
    @Test
    void garbageCounts() throws IOException {
        sandbox.write("testdata/p1/a.in", ("-1 0 1 ".repeat(729) + "\n").repeat(2187));
        String body = """
         int[][] sheet = new int[2187][2187];
         Iterator<String> lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().iterator();
         for (int[] row : sheet) {
             StringTokenizer cells = new StringTokenizer(lines.next());
             for (int col = 0; col < row.length; col++) { row[col] = Integer.parseInt((String) (kept = cells.nextToken())); }
         }""";
        assertNear(megabytes(judge("", body)), 307);
    }

    @Test
    void anotherJudgesFigureIsTheWholeProcess() throws IOException {
        assertNear(megabytes(judge("judge=codeforces", "Arrays.fill(new int[25 << 20], 1);")), 137);
    }

    /** The handler is the witness. Its lock keeps it from looking at the heap's size until the heap has shrunk again. */
    @Test
    void aPeakCountsThoughTheHeapHasShrunkSince() throws IOException {
        String body = "kept = new int[270][1 << 18];";
        String unseen = "synchronized (Thread.getDefaultUncaughtExceptionHandler()) { " + body
                + " kept = null; for (int i = 0; i < 5; i++) { System.gc(); } }";
        assertThat(judge("judge=jungol", unseen)).contains("1: MLE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1024 | int[][] all = new int[12500][12500]; for (int[] row : all) { Arrays.fill(row, 1); } | AC
            128  | int[][] all = new int[5000][5000]; for (int[] row : all) { Arrays.fill(row, 1); }   | AC
            512  | kept = new byte[440 << 20];                                                 | MLE
            256  | kept = new byte[195 << 20];                                                 | AC
            256  | kept = new int[270][1 << 18];                                               | MLE
            256  | for (int i = 0; i < 16; i++) { Arrays.fill((new int[3001][3001])[7], 1); }  | AC
            256  | kept = new int[60][1 << 18]; new Thread(null, () -> down(1_000_000), "", 1 << 28).start(); | AC
            256  | new Thread(() -> kept = new int[270][1 << 18]).start();                     | MLE
            64   | down(-1);                                                                   | RE
            16   | kept = new byte[8 << 20];                                                   | AC
            16   | kept = new byte[20 << 20];                                                  | MLE
            4    | kept = new byte[20 << 20];                                                  | AC
            """)
    void onCodeforcesTheHeapIsTheLimit(int limit, String body, Verdict verdict) throws IOException {
        assertThat(judge("judge=codeforces memoryLimitMb=" + limit, body))
                .contains("1: " + verdict, limit + " MB (judge: codeforces)")
                .doesNotContain("collector");
    }

    @Test
    void onCodeforcesAStackMayNotPassTheRoomForTheJvm() throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs() && !Boolean.getBoolean(ProcessProbe.BLIND));
        String body = "kept = new int[200][1 << 18]; new Thread(null, () -> down(5_000_000), \"\", 1 << 28).start();";

        assertThat(judge("judge=codeforces", body)).contains("1: MLE", "over 256 MB");
    }

    @Test
    void onCodeforcesOnlyTheSolutionLacksTheFullJitCompiler() throws IOException {
        String helper = "package p1; class %s { public static void main(String[] args) { %s System.out.print(%s); } }";
        String isQuick = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()"
                + ".contains(\"-XX:TieredStopAtLevel=1\")";
        String needsFull = "if (" + isQuick + ") { System.exit(1); }";
        sandbox.source("p1/Gen.java", helper.formatted("Gen", needsFull, "args[0]"));
        sandbox.source("p1/Brute.java", helper.formatted("Brute", needsFull, 3));

        assertThat(judge("judge=codeforces", "if (!" + isQuick + ") { System.exit(1); }"))
                .contains("No counterexample", "1: AC");
    }

    /** On JDK 24 and 25, the serial collector lets such tables pile up. */
    @ParameterizedTest
    @ValueSource(strings = {"atcoder", "jungol", "other"})
    void garbageIsNoMleWhereTheCollectorIsNotKnown(String judge) throws IOException {
        for (String table : List.of("long[2001][2001]", "int[3001][3001]")) {
            assertThat(judge(
                            "judge=" + judge,
                            "for (int i = 0; i < 14; i++) { Arrays.fill((new " + table + ")[7], 1); }"))
                    .as(table)
                    .contains("1: AC");
        }
        assertThat(judge("judge=" + judge, "kept = new int[270][1 << 18];")).contains("1: MLE");
    }

    @Test
    void aNearlyFullHeapMayMakeSmallGarbage() throws IOException {
        assertThat(judge("judge=jungol", """
                int[][] alive = new int[196][1 << 18];
                for (int i = 0; i < 50_000_000; i++) { kept = new int[4]; }
                kept = alive;""")).contains("1: AC", "Submit");
    }

    /** The buffer lies outside the heap. It stands for the larger process of a newer JDK, so that JDK 17 tests that too. */
    @ParameterizedTest
    @ValueSource(strings = {"jungol", "atcoder"})
    void theHeapShrinksUntilTheWholeProcessFits(String judge) throws IOException {
        String report = judge("judge=" + judge, """
                int[][] alive = new int[176][1 << 18];
                Object buffer = java.nio.ByteBuffer.allocateDirect(10 << 20);
                for (int i = 0; i < 800; i++) { alive[i % 176] = new int[1 << 18]; }
                kept = buffer;""");

        assertThat(report).contains("1: AC", "Submit");
        assertThat(megabytes(report)).isLessThanOrEqualTo(256);
        // AtCoder's own heap is nearly tight, so there an earlier run may just fit.
        if (!judge.equals("atcoder")) {
            assertThat(report).doesNotContain("collector");
        }
    }

    /** The buffer stands for the stack of a deep recursion. On any JDK, the garbage fills each heap that it gets. */
    @ParameterizedTest
    @ValueSource(strings = {"jungol", "atcoder"})
    void garbageBesideMuchMemoryOutsideTheHeapIsNoMle(String judge) throws IOException {
        String body = """
                Object buffer = java.nio.ByteBuffer.allocateDirect(70 << 20);
                int[][] alive = new int[%d][1 << 18];
                for (int i = 0; i < 800; i++) { alive[i %% alive.length] = new int[1 << 18]; }
                kept = buffer;""";

        assertThat(judge("judge=" + judge, body.formatted(100))).contains("1: AC");
        assertThat(judge("judge=" + judge, body.formatted(240))).contains("1: MLE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"catch (Throwable hidden) {}", "finally { System.exit(0); }"})
    void aProgramCannotHideThatTheTightHeapIsTooSmall(String ending) throws IOException {
        for (String judge : List.of("other", "jungol")) {
            assertThat(judge("judge=" + judge, "try { kept = new int[270][1 << 18]; } " + ending))
                    .contains("1: MLE", "over 256 MB");
        }
    }

    /** A buffer counts as a stack does, but its size does not depend on the JIT compiler. */
    @ParameterizedTest
    @ValueSource(strings = {"atcoder", "jungol"})
    void aTightHeapForgivesNoMemoryOutsideTheHeap(String judge) throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs() && !Boolean.getBoolean(ProcessProbe.BLIND));
        String body = """
                kept = Arrays.asList(new int[4_500_000], java.nio.ByteBuffer.allocateDirect(14 << 20));
                for (long end = System.nanoTime() + 200_000_000; System.nanoTime() < end; ) {}""";

        assertThat(judge("memoryLimitMb=64 judge=" + judge, body)).contains("1: MLE");
    }

    @Test
    void theWorkbenchKeepsNoInputThatItHasJudged() throws Exception {
        judge("", "");
        sandbox.with("kit").source("p1/Spec.java", """
                package p1; import java.util.*; import kit.*;
                public class Spec implements ProblemSpec {
                    public String generate(Choices choices) { throw new UnsupportedOperationException(); }
                    public String bruteForce(String input) { return "3"; }
                    public List<FixedCase> fixedCases() {
                        return Collections.nCopies(30, new FixedCase("large", () -> new String(new char[5 << 20]).replace((char) 0, '1')));
                    }
                }""");

        Cli judge =
                Cli.finish(Cli.process(sandbox, List.of("-Xmx128m"), "judge", 1).start());

        assertThat(judge.expect(Exit.SUCCESS)).contains("31 of 31");
    }

    @Test
    void runHasNoMemoryLimit() throws Exception {
        assertThat(judge("judge=codeforces memoryLimitMb=512", "kept = new int[300][1 << 18];"))
                .contains("1: AC");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1).start()))
                .isEqualTo(new Cli(0, "3\n", ""));
        assertThat(judge("judge=atcoder memoryLimitMb=64", "kept = new int[300][1 << 18];"))
                .contains("1: MLE");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1).start()))
                .isEqualTo(new Cli(0, "3\n", ""));
    }

    @Test
    void theProgramSeesNoWitness() throws IOException {
        String body = "System.exit(Thread.activeCount() - 1 + new Error().getStackTrace().length - 1);";
        assertThat(judge("", body)).contains("1: AC");
        assertThat(SubmitFile.pathOf(sandbox.problem(1))).content().doesNotContain("Witness");
    }

    /** A flag before ours stands for JDK 27, where compact headers are the default. */
    @Test
    @EnabledForJreRange(minVersion = 25)
    void objectsHaveTheirFullSize() throws Exception {
        judge(
                "",
                "Object[] all = new Object[9_000_000]; for (int i = 0; i < all.length; i++) { all[i] = new int[1]; }");
        try (Scratch scratch = Scratch.create()) {
            Program usual = Submission.of(Solution.of(sandbox.problem(1), Optional.empty()), scratch)
                    .program();
            Program newer = new Program(
                            usual.java(), List.of("-XX:+UseCompactObjectHeaders"), usual.classPath(), usual.mainClass())
                    .withFlags(usual.flags());
            assertThat(Runner.run(newer, "", Limits.GENEROUS).memoryBytes()).isGreaterThan(9_000_000L * (24 + 4));
        }
    }
}
