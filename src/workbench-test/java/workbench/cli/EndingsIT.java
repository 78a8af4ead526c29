package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import support.Untimed;
import workbench.MvnTest;
import workbench.Sandbox;
import workbench.judge.Verdict;
import workbench.spec.TimeBudgets;

/** Each way to misbehave, in each role, through each command. A new way to misbehave is one new row. */
@Timeout(300)
@ParameterizedClass(name = "{0}")
@EnumSource(EndingsIT.Way.class)
class EndingsIT {
    /** What a user sees of a misbehaviour. */
    enum Shows {
        NOTHING,
        PRINTED_TRACE,
        DEAD_THREAD,
        EXIT_CODE,
        /** Only the workbench's limits end it. {@code run} has none. */
        LIMIT
    }

    /** The program prints the right answer, 3, and then runs this code. The verdict is for a case with no answer. */
    enum Way {
        DEBUG_TEXT(
                Verdict.UNCHECKED,
                Shows.NOTHING,
                "System.err.println(\"java.lang.OutOfMemoryError\\n\\tat row 3\"); Thread.dumpStack();"),
        EXITS_INSIDE_A_CATCH_ALL(
                Verdict.UNCHECKED,
                Shows.NOTHING,
                "try { System.exit(0); } catch (Throwable e) { e.printStackTrace(); }"),
        EXITS_WITH_3(Verdict.RE, Shows.EXIT_CODE, "System.exit(3);"),
        THROWS(Verdict.RE, Shows.EXIT_CODE, "crash();"),
        THROWS_IN_A_THREAD(Verdict.RE, Shows.DEAD_THREAD, "new Thread(() -> crash()).start();"),
        EXITS_IN_ITS_OWN_HANDLER(
                Verdict.RE,
                Shows.EXIT_CODE,
                "Thread.setDefaultUncaughtExceptionHandler((t, e) -> { e.printStackTrace(); System.exit(1); }); new Thread(() -> crash()).start();"),
        THROWS_IN_A_THREAD_OF_AN_INITIALIZER(
                Verdict.RE,
                Shows.DEAD_THREAD,
                "} static { Thread early = new Thread(new Doomed()); early.start(); while (early.isAlive()) { Thread.onSpinWait(); }"),
        PRINTS_WHAT_IT_CAUGHT(
                Verdict.RE,
                Shows.PRINTED_TRACE,
                "new Thread(null, () -> { try { crash(); } catch (Exception e) { e.printStackTrace(); } }, \"\", 1 << 26).start();"),
        THROWS_AFTER_A_CAUGHT_LACK_OF_MEMORY(
                Verdict.RE, Shows.EXIT_CODE, "try { hog(); } catch (Error e) { e.printStackTrace(); } crash();"),
        LACKS_MEMORY(Verdict.MLE, Shows.EXIT_CODE, "hog();"),
        LACKS_MEMORY_IN_A_THREAD(Verdict.MLE, Shows.DEAD_THREAD, "new Thread(() -> hog()).start();"),
        FLOODS(
                Verdict.OLE,
                Shows.LIMIT,
                "for (int i = 0; i < 70; i++) { System.out.write(new byte[1 << 20], 0, 1 << 20); }"),
        HANGS(
                Verdict.TLE,
                Shows.LIMIT,
                "for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; ) {}");

        final Verdict verdict;
        final Shows shows;
        final String code;

        Way(Verdict verdict, Shows shows, String code) {
            this.verdict = verdict;
            this.shows = shows;
            this.code = code;
        }
    }

    private static final Duration SHORT = Duration.ofSeconds(1);

    @Parameter
    Way way;

    private Sandbox sandbox;
    private Path input;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write(
                "testdata/p1/problem.properties",
                "release=11\nextraTime=false\ntimeLimitSeconds=" + (way == Way.HANGS ? 1 : 60));
        input = sandbox.write("testdata/p1/a.in", "3");
    }

    private Path program(String name, String code) throws IOException {
        return sandbox.source("p1/" + name + ".java", """
                package p1;
                class %s {
                    static class Doomed implements Runnable { public void run() { "".charAt(5); } }
                    static void crash() { new Doomed().run(); }
                    static void hog() { System.out.print(new long[Integer.MAX_VALUE - 9].length); }
                    public static void main(String[] args) { System.out.println(3); %s }
                }""".formatted(name, code));
    }

    private Cli workbench(Object... args) {
        TimeBudgets budgets =
                way == Way.HANGS ? new TimeBudgets(SHORT, SHORT, SHORT, SHORT, SHORT, SHORT) : Untimed.BUDGETS;
        return Cli.run(sandbox.repository, budgets, args);
    }

    private String mvnTest() throws Exception {
        return MvnTest.run(sandbox, "-D" + Untimed.SECONDS + "=" + (way == Way.HANGS ? 1 : 60));
    }

    private boolean fails() {
        return way.verdict.isFailure();
    }

    private boolean outputDecides() {
        return way.shows != Shows.EXIT_CODE && way.shows != Shows.LIMIT;
    }

    private void assertTraceIfAny(String report) {
        boolean hasTrace = way.verdict == Verdict.RE && way != Way.EXITS_WITH_3;
        assertThat(report.contains("StringIndexOutOfBounds") && report.contains("Doomed.run("))
                .as(report)
                .isEqualTo(hasTrace);
    }

    @Test
    void aSolutionOnACaseWithNoAnswer() throws Exception {
        program("Main", way.code);

        for (Cli command : List.of(workbench("judge", 1), workbench("stress", 1, "--input", input))) {
            String report = command.expect(fails() ? Exit.VERDICT : Exit.ERROR);
            assertThat(report)
                    .contains(fails() ? "1: " + way.verdict : "checked")
                    .doesNotContain("Submit");
            assertTraceIfAny(report);
        }
        assertThat(mvnTest()).contains(fails() ? "a: " + way.verdict : " 0 failed");
    }

    @Test
    void aSolutionOnACaseWithAnAnswer() throws Exception {
        program("Main", way.code);
        program("Brute", "");
        sandbox.write("testdata/p1/a.out", "3");
        boolean outputDecides = outputDecides();

        assertThat(workbench("judge", 1).expect(outputDecides ? Exit.SUCCESS : Exit.VERDICT))
                .contains(outputDecides ? "Submit" : "1: " + way.verdict);
        assertThat(workbench("stress", 1, "--input", input).expect(outputDecides ? Exit.SUCCESS : Exit.VERDICT))
                .contains(outputDecides ? "no counterexample" : "1: " + way.verdict);
        assertThat(mvnTest()).contains(outputDecides ? "1 passed, 0 failed" : "a: " + way.verdict);
    }

    @Test
    void aSolutionInRunAndDraw() throws Exception {
        program("Main", way.code);
        sandbox.source("p1/Figure.java", """
                package p1;
                public class Figure implements kit.ProblemFigure {
                    public void draw(java.io.InputStream input, String answer, kit.Canvas canvas) {}
                }""");

        if (way != Way.HANGS) {
            workbench("draw", 1).expect(fails() ? Exit.VERDICT : Exit.SUCCESS);
        }
        if (way.shows != Shows.LIMIT) {
            Cli run =
                    Cli.finish(Cli.process(sandbox, List.of(), "run", 1, input).start());
            boolean looksWell = way.shows == Shows.NOTHING || way.shows == Shows.PRINTED_TRACE;
            assertThat(run.expect(looksWell ? Exit.SUCCESS : Exit.VERDICT)).isEqualTo("3\n");
            assertThat(run.err()).doesNotContain("workbench");
            assertTraceIfAny(run.err());
        }
    }

    private void specWithOneCase(String bruteForce) throws IOException {
        Files.delete(input);
        sandbox.source("p1/Spec.java", """
                package p1; import java.util.*; import kit.*;
                public class Spec implements ProblemSpec {
                    public String generate(Choices choices) { throw new UnsupportedOperationException(); }
                    public String bruteForce(String input) { %s }
                    public List<FixedCase> fixedCases() { return List.of(new FixedCase("only", () -> "3")); }
                }""".formatted(bruteForce));
    }

    /** {@code mvn test} runs such a case in the worker first. */
    @Test
    void aSolutionOnACaseOfItsSpec() throws Exception {
        program("Main", way.code);
        specWithOneCase("return input;");

        assertThat(mvnTest()).contains(outputDecides() ? " 0 failed, 0 skipped" : "only: " + way.verdict);
    }

    /** A brute force that needs too much time or memory has only given up. */
    @Test
    void aBruteForce() throws Exception {
        program("Main", "");
        program("Brute", way.code);
        specWithOneCase("throw new UnsupportedOperationException();");
        boolean givesUp = way.verdict == Verdict.TLE || way.verdict == Verdict.MLE;

        for (Cli command :
                List.of(workbench("judge", 1), workbench("stress", 1, "--save", "--input", sandbox.write("in", "3")))) {
            command.expect(fails() ? Exit.ERROR : Exit.SUCCESS);
            assertThat(command.err().contains("error: src/main/java/p1/Brute.java"))
                    .as(command.err())
                    .isEqualTo(fails() && !givesUp);
            assertTraceIfAny(command.err());
        }
        assertThat(sandbox.problem(1).caseFolder().cases()).isEmpty();
        assertThat(mvnTest())
                .contains(
                        givesUp ? "1 with no answer checked" : fails() ? ": the brute force " : " 0 failed, 0 skipped");
    }

    @Test
    void aGenerator() throws Exception {
        program("Main", "");
        program("Brute", "");
        program("Gen", way.code);

        Cli stress = workbench("stress", 1, "--cases=2", "--save");

        stress.expect(fails() ? Exit.ERROR : Exit.SUCCESS);
        assertThat(stress.err().contains("error: src/main/java/p1/Gen.java"))
                .as(stress.err())
                .isEqualTo(fails());
        assertTraceIfAny(stress.err());
        assertThat(sandbox.problem(1).caseFolder().cases()).hasSize(1);
    }
}
