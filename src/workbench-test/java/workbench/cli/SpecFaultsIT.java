package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Untimed;
import workbench.Machine;
import workbench.Sandbox;
import workbench.spec.TimeBudgets;

/** What goes wrong in a Spec is never a verdict on the solution, and never a pass. The answer to 1 to 5 is itself. */
class SpecFaultsIT {
    private static final Duration SHORT = Duration.ofMillis(300);
    private static final TimeBudgets WITH_BRUTE_FORCE =
            new TimeBudgets(SHORT, SHORT, Untimed.BUDGETS.otherParts(), Untimed.BUDGETS.shrinking(), SHORT, SHORT);
    private static final String GENERATE = "return \"\" + choices.size(1, 5);";
    private static final String UNWRITTEN = "throw new UnsupportedOperationException();";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write("testdata/p1/a.in", "2");
        sandbox.write("testdata/p1/a.out", "2");
        solution("n");
    }

    private void solution(String printed) throws IOException {
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { public static void main(String[] args) {
                    int n = new java.util.Scanner(System.in).nextInt();
                    System.out.println(%s);
                } }""".formatted(printed));
    }

    private Cli run(TimeBudgets budgets, Object... args) {
        return Cli.run(sandbox.repository, budgets, args);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            List.of(2, 1).sort(null);                                      | threw java.lang.UnsupportedOperationException
            if (input.equals("5")) throw new IllegalStateException("big"); | threw java.lang.IllegalStateException: big
            System.exit(0);                                                | called System.exit
            """)
    void aBruteForceThatFailsIsAnErrorAtItsLine(String fault, String message) throws IOException {
        sandbox.spec(GENERATE, fault + " return input;", "null");
        for (Cli failed :
                List.of(Cli.run(sandbox, "judge", 1), Cli.run(sandbox, "stress", 1, "--seed=7", "--cases=500"))) {
            assertThat(failed.expect(Exit.ERROR)).doesNotContain("1: AC");
            assertThat(failed.err())
                    .hasLineCount(1)
                    .contains("src/main/java/p1/Spec.java:4: the brute force " + message)
                    .containsPattern("on case (\\w+|\\d+ of seed 7); input: ");
            assertThat(sandbox.path(failed.err().replaceFirst(".*input: ", "").strip()))
                    .content(UTF_8)
                    .matches("[15]");
        }
    }

    @Test
    void aGeneratorThatHangsIsAnError() throws IOException {
        sandbox.spec("while (true) {}", "return input;", "null");
        TimeBudgets hasty = new TimeBudgets(SHORT, SHORT, Duration.ofSeconds(1), SHORT, SHORT, SHORT);
        run(hasty, "stress", 1, "--seed=7")
                .expectError("Spec.java:3: the generator did not end in 1000 ms, on case 1 of seed 7");
    }

    @Test
    void aSlowBruteForceLeavesAnswersUncheckedAndSaysSo() throws IOException {
        sandbox.spec(GENERATE, "System.out.print(\"\"); while (input.equals(\"5\")) {} return input;", "null");
        assertThat(run(WITH_BRUTE_FORCE, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("largest +-- .*answer not checked")
                .containsPattern("1: AC, (.) of \\1 cases passed; . more ran with no answer to check");
        assertThat(run(WITH_BRUTE_FORCE, "stress", 1, "--seed=1", "--cases=200").expect(Exit.SUCCESS))
                .contains("no counterexample in 199 cases", "skipped 1 ");
        assertThat(Machine.childJvms()).isEmpty();

        solution("10 / (5 - n) * 0 + n");
        assertThat(run(WITH_BRUTE_FORCE, "judge", 1, "--case=largest").expect(Exit.VERDICT))
                .contains("1: RE");
    }

    @Test
    void checkingNothingIsNoPass() throws IOException {
        sandbox.spec(GENERATE, "return \"\" + new long[Integer.MAX_VALUE].length;", "null");
        assertThat(Cli.run(sandbox, "judge", 1, "--case=smallest").expect(Exit.ERROR))
                .contains("1: UNCHECKED, 0 of 1");
        Cli stress = Cli.run(sandbox, "stress", 1, "--seed=7");
        stress.expectError("no case was checked");
        assertThat(stress.err()).contains("it gets 60000 ms for an input; seed 7");
    }

    @Test
    void theSummarySaysWhenOnlyStoredCasesRan() throws IOException {
        String summary = "1: AC, 1 of 1 cases passed; only stored cases ran: ";
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains(summary + "there is no Spec");
        sandbox.spec(UNWRITTEN, UNWRITTEN, "null");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains(summary + "the Spec has no generator");
    }

    @Test
    void aStubIsNotWrittenWhereverItStands() throws IOException {
        sandbox.source("lib/Base.java", """
                package lib;
                public abstract class Base implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { throw new UnsupportedOperationException(); }
                    public String bruteForce(String input) { input.length(); throw new UnsupportedOperationException("return it"); }
                }""");
        sandbox.source("p1/Spec.java", """
                package p1;
                public class Spec extends lib.Base {
                    public String generate(kit.Choices choices) { return "1"; }
                    String bruteForce(int overload) { return ""; }
                }""");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("largest +-- .*has no brute force");
    }

    @Test
    void aProblemWhoseCasesAllComeFromItsSpecIsNotSkipped() throws IOException {
        Files.delete(sandbox.path("testdata/p1/a.in"));
        Files.delete(sandbox.path("testdata/p1/a.out"));
        sandbox.spec(GENERATE, "return input;", "null");
        solution("n % 5");
        assertThat(Cli.run(sandbox, "judge").expect(Exit.VERDICT)).containsPattern("largest +WA");
    }

    @Test
    void fixedCasesThatShareStateGetInputsOfTheirOwn() throws IOException {
        sandbox.source("p1/Spec.java", """
                package p1; import java.util.*; import kit.*;
                public class Spec implements ProblemSpec {
                    public String generate(Choices choices) { return "1"; }
                    public String bruteForce(String input) { return input; }
                    public List<FixedCase> fixedCases() {
                        Iterator<String> inputs = List.of("1", "5").iterator();
                        return List.of(new FixedCase("first", inputs::next), new FixedCase("second", inputs::next));
                    }
                }""");
        solution("n % 5");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("second +WA");
    }

    @Test
    void aCheckerJudgesWithoutABruteForce() throws IOException {
        sandbox.spec(
                GENERATE,
                UNWRITTEN,
                "(in, expected, out) -> Optional.of(\"odd\").filter(why -> out.strip().endsWith(\"3\"))");
        solution("n * 2");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("4 of 4");
        solution("n");
        assertThat(Cli.run(sandbox, "stress", 1, "--seed=1", "--cases=500").expect(Exit.VERDICT))
                .contains(", odd", "Input:\n3\n");
    }

    @Test
    void aCheckerThatThrowsOnGarbageStopsNoOtherCase() throws IOException {
        sandbox.spec(
                GENERATE,
                "return input;",
                "(in, expected, out) -> Optional.of(\"\").filter(why -> Integer.parseInt(out.strip()) < 0)");
        solution("n == 1 ? \"garbage\" : n");
        Cli judged = Cli.run(sandbox, "judge", 1);
        assertThat(judged.expect(Exit.ERROR))
                .containsPattern("largest +AC")
                .contains("Input:\n      1\n", "Actual:\n      garbage\n")
                .doesNotContain("1: AC");
        assertThat(judged.err())
                .contains("Spec.java:5: the checker threw java.lang.NumberFormatException", "smallest.in");

        Cli stressed = Cli.run(sandbox, "stress", 1, "--cases=50");
        assertThat(stressed.expect(Exit.ERROR)).contains("Input:\n1\n", "Actual:\ngarbage\n");
        assertThat(stressed.err()).hasLineCount(1).contains("Spec.java:5: the checker threw");
    }

    @Test
    void aCheckerThatHangsEndsTheJudging() throws IOException {
        sandbox.spec(GENERATE, "return input;", "(in, expected, out) -> { while (true) {} }");
        Cli judged = run(new TimeBudgets(SHORT, SHORT, Duration.ofSeconds(2), SHORT, SHORT, SHORT), "judge", 1);
        assertThat(judged.expect(Exit.ERROR)).doesNotContain("smallest");
        assertThat(judged.err()).hasLineCount(1).contains("Spec.java:5: the checker did not end in 2000 ms, on case a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Optional.of("differs").filter(why -> !out.strip().equals(expected.strip())) | 1
            Optional.of("differs").filter(why -> Integer.parseInt(expected) < 0)        | 2
            """)
    void aCheckerThatMissesTheBruteForceIsExplained(String check, int exitCode) throws IOException {
        String remark = "'expected' was empty because there is no brute force";
        sandbox.spec(GENERATE, UNWRITTEN, "(in, expected, out) -> " + check);
        assertThat(Cli.run(sandbox, "judge", 1).expect(exitCode))
                .containsPattern("smallest .*" + remark)
                .containsPattern("  a +AC");
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=1", "--save").expect(exitCode))
                .contains(remark);
        assertThat(Cli.run(sandbox, "judge", 1, "--case=stress-1").expect(exitCode))
                .contains("'expected' was empty because the answer file is empty");
        sandbox.spec(GENERATE, "return \"\";", "(in, expected, out) -> " + check);
        Cli.run(sandbox, "stress", 1, "--cases=1").expectError("the brute force printed nothing");
    }

    @Test
    void aSpecThatCannotCheckItsCasesIsNotYetFinished() throws IOException {
        Files.delete(sandbox.path("testdata/p1/a.in"));
        Files.delete(sandbox.path("testdata/p1/a.out"));
        sandbox.spec(GENERATE, UNWRITTEN, "null");
        assertThat(Cli.run(sandbox, "judge").expect(Exit.ERROR)).isEqualTo("1 skipped: 1 with no cases yet (1)\n");
    }

    @Test
    void aShortOutputIsTheFirstSuspectWhenACheckerThrows() throws IOException {
        sandbox.spec(
                GENERATE,
                UNWRITTEN,
                "(in, expected, out) -> Optional.of(\"\").filter(why -> new Scanner(out).nextInt() < 0)");
        solution("n == 1 ? \"\" : n");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.ERROR))
                .containsPattern("smallest .*the checker failed; the solution's output may be too short or malformed");
    }

    @Test
    void anExponentGetsNoAdviceToSetATolerance() throws IOException {
        sandbox.write("testdata/p1/a.out", "5000000000.0");
        solution("n * 2.5e9");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .contains("printf")
                .doesNotContain("tolerance");
    }
}
