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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Machine;
import workbench.Sandbox;
import workbench.spec.TimeBudgets;

/** {@code judge} ends with a search. The task is to print n, the sample is 1, and the wrong Main prints 4 for 3. */
@Timeout(300)
class ShortSearchIT {
    private static final String READ = "int n = new java.util.Scanner(System.in).nextInt(); ";
    private static final String RIGHT = READ + "System.out.println(n);";
    private static final String WRONG = READ + "System.out.println(n == 3 ? 4 : n);";
    private static final String ONE_TO_SIX = "System.out.println(1 + Integer.parseInt(args[0]) % 6);";
    private static final String UNWRITTEN = "throw new UnsupportedOperationException();";
    private static final String SLEEP = "java.util.concurrent.locks.LockSupport.parkNanos(600_000_000_000L);";

    private static final String ADVICE = "make the inputs smaller, or in a Spec use size";

    private static final Duration HOUR = Duration.ofHours(1);

    /** With these, only the search's own time can end a helper that sleeps. */
    private static final TimeBudgets PATIENT = new TimeBudgets(HOUR, HOUR, HOUR, HOUR, HOUR, Duration.ofSeconds(1));

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60");
        sandbox.sample("1", "1");
        program("Main", WRONG);
        program("Brute", RIGHT);
        program("Gen", ONE_TO_SIX);
    }

    private Path program(String name, String body) throws IOException {
        return sandbox.source(
                "p1/" + name + ".java",
                "package p1; class %s { public static void main(String[] args) { %s } }".formatted(name, body));
    }

    /** {@code rejects} is a condition on {@code in}, {@code expected} and {@code out}. */
    private void onlyChecker(String rejects) throws IOException {
        Files.deleteIfExists(sandbox.problem(1).source("Brute"));
        sandbox.spec(
                UNWRITTEN,
                UNWRITTEN,
                "(in, expected, out) -> Optional.of(\"rejected\").filter(why -> " + rejects + ")");
    }

    private void useLargeSample() throws IOException {
        sandbox.sample("500", "500");
    }

    private Cli judge() {
        return Cli.run(sandbox, "judge", 1);
    }

    private static void assertOnlyWarns(Cli judged, String cause) {
        assertThat(judged.expect(Exit.SUCCESS)).contains("1: AC", "Submit").doesNotContain("counterexample", "WA");
        assertThat(judged.err())
                .hasLineCount(1)
                .startsWith("warning: the search gave no verdict")
                .contains(cause);
    }

    @Test
    void aCounterexampleIsTheVerdictAndCanBeRepeated() {
        String report = judge().expect(Exit.VERDICT);

        assertThat(report)
                .containsSubsequence(
                        "Input:\n3\n",
                        "The fault may also lie in the generator in src/main/java/p1/Gen.java, or in the brute force in src/main/java/p1/Brute.java.",
                        "Repeat: ")
                .endsWith("\n1: WA on a generated input, after 1 of 1 cases passed\n")
                .doesNotContain("1: AC", "Submit", "no generator");
        assertThat(Cli.repeat(sandbox, report.substring(0, report.lastIndexOf("\n1: WA")))
                        .expect(Exit.VERDICT))
                .contains("Input:\n3\n");
    }

    @Test
    void aCheckOfAllProblemsRunsNoSearch() {
        assertThat(Cli.run(sandbox, "judge").expect(Exit.SUCCESS))
                .contains("1: AC", "the search did not run")
                .doesNotContain("generat", "Submit");
    }

    @Test
    void aBruteForceThatCrashesOnTheSampleHidesNoWrongAnswer() throws IOException {
        sandbox.sample("1000000000000", "1000000000000");
        program("Main", WRONG.replace("int n", "long n").replace("nextInt", "nextLong"));

        assertThat(judge().expect(Exit.VERDICT)).contains("Input:\n3\n", "1: WA on a generated input");
    }

    @Test
    void aBruteForceThatIsWrongOnTheSampleHidesNoCrash() throws IOException {
        useLargeSample();
        program("Brute", READ + "System.out.println((byte) n);");
        program("Main", READ + "System.out.println(n + 0 / (n - 1));");

        Cli judged = judge();

        assertThat(judged.expect(Exit.VERDICT))
                .contains("Input:\n1\n", "ArithmeticException", "1: RE on a generated input")
                .doesNotContain("Expected");
        assertThat(judged.err()).hasLineCount(1).startsWith("warning: ").contains("wrong on the stored case");
    }

    @Test
    void aBruteForceThatMostlySaysNoHidesNoWrongAnswer() throws IOException {
        sandbox.sample("5000", "YES");
        program("Gen", "System.out.println(1 + Integer.parseInt(args[0]) % 1000);");
        program(
                "Brute",
                READ + "if (n > 1000) " + UNWRITTEN + " System.out.println(n % 1000 == 0 ? \"YES\" : \"NO\");");
        program("Main", READ + "System.out.println(n % 10 == 0 ? \"YES\" : \"NO\");");

        assertThat(judge().expect(Exit.VERDICT)).contains("1: WA on a generated input");
    }

    /** The sleep stands for a sieve. Nine inputs outlast the usual time, and leave a busy machine room within the limit. */
    @Test
    void aSlowStartOfEachRunDoesNotEndTheSearchAfterAFewInputs() throws IOException {
        Path count = sandbox.write("count", "");
        sandbox.source("p1/Gen.java", """
                package p1; import java.nio.file.*;
                class Gen { public static void main(String[] args) throws Exception {
                    Path count = Files.writeString(Path.of("%s"), "x", StandardOpenOption.APPEND);
                    System.out.println(Files.size(count) == 9 ? 3 : 1 + Files.size(count) %% 2);
                } }""".formatted(Shell.path(count)));
        program("Main", sleep(500) + WRONG);
        TimeBudgets budgets = new TimeBudgets(HOUR, HOUR, HOUR, HOUR, HOUR, Duration.ofSeconds(3));

        assertThat(Cli.run(sandbox.repository, budgets, "judge", 1).expect(Exit.VERDICT))
                .contains("WA on case 9");
    }

    private static String sleep(int millis) {
        return "try { Thread.sleep(" + millis + "); } catch (InterruptedException e) { return; } ";
    }

    @Test
    void aSearchThatTheTimeEndsEarlySaysSo() throws IOException {
        program("Main", sleep(100) + RIGHT);

        assertThat(Cli.run(sandbox.repository, PATIENT, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern(
                        "No counterexample in \\d\\d? .*; the time ran out before 100 inputs, so run stress.\n")
                .contains("Submit");
    }

    @Test
    void whatWasCheckedBeforeAHelperFellAsleepIsCounted() throws IOException {
        program("Main", RIGHT);
        String isFirstRun = "new java.io.File(\"%s\").mkdir()".formatted(Shell.path(sandbox.path("ran")));
        program("Gen", "if (!" + isFirstRun + ") " + SLEEP + " System.out.print(3);");

        Cli judged = Cli.run(sandbox.repository, PATIENT, "judge", 1);

        assertThat(judged.expect(Exit.SUCCESS)).contains("in 1 generated input (", "the time ran out", "Submit");
        assertThat(judged.err()).contains("warning: the generator is too slow");
    }

    @Test
    void oneCheckedInputAmongSkippedInputsGivesNoVerdict() throws IOException {
        program("Main", RIGHT);
        program("Gen", "System.out.println(1 + Integer.parseInt(args[0]) % 60);");
        program("Brute", READ + "if (n > 1) " + UNWRITTEN + " System.out.println(n);");

        Cli stress = Cli.run(sandbox, "stress", 1, "--seed=1", "--cases=300");

        stress.expect(Exit.ERROR);
        assertThat(stress.err())
                .containsPattern("had the same input; skipped 29\\d ")
                .contains(ADVICE);
        assertOnlyWarns(judge(), ADVICE);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "3, true", "20, false"})
    void bothCommandsGiveAdviceWhereNineInTenAreSkipped(int largest, boolean isAdvised) throws IOException {
        program("Main", RIGHT);
        program("Gen", "System.out.println(1 + Integer.parseInt(args[0]) % 60);");
        program("Brute", READ + "if (n > " + largest + ") " + UNWRITTEN + " System.out.println(n);");

        for (Cli command : List.of(judge(), Cli.run(sandbox, "stress", 1, "--seed=1", "--cases=300"))) {
            assertThat((command.out() + command.err()).contains(ADVICE)).isEqualTo(isAdvised);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50})
    void aCounterexampleThatCannotBeSavedIsStillTheVerdict(int moreLines) throws IOException {
        program("Gen", "System.out.println(3 + \"\\n0\".repeat(" + moreLines + "));");
        sandbox.write("target/failed", "in the way");

        Cli judged = judge();

        assertThat(judged.expect(Exit.VERDICT))
                .contains("Input:\n3\n", "The fault may also lie in")
                .endsWith("\n1: WA on a generated input, after 1 of 1 cases passed\n");
        assertThat(judged.err()).hasLineCount(1).startsWith("warning: the counterexample was not saved");
    }

    @Test
    void aSpecIsSearchedThoughItsBruteForceDeclinesTheLargeCases() throws IOException {
        sandbox.spec(
                "return \"\" + choices.size(1, 100_000);",
                "if (Integer.parseInt(input) > 20) " + UNWRITTEN + " return input;",
                "null");

        assertThat(judge().expect(Exit.VERDICT))
                .contains("Input:\n3\n", "the generator in src/main/java/p1/Spec.java")
                .doesNotContain("Submit");
    }

    @Test
    void aCheckerIsEnough() throws IOException {
        onlyChecker("!out.strip().equals(in.strip())");

        assertThat(judge().expect(Exit.VERDICT))
                .contains("rejected", "Input:\n3\n", "or in the checker in src/main/java/p1/Spec.java");
    }

    @Test
    void aCrashOnADeclinedInputCounts() throws IOException {
        program("Main", READ + "System.out.println(n + 0 / (n - 6));");
        program("Brute", READ + "if (n > 3) " + UNWRITTEN + " System.out.println(n);");

        assertThat(judge().expect(Exit.VERDICT)).contains("1: RE on a generated input", "Input:\n6\n");
    }

    @Test
    void aPassTakesOneLine() throws IOException {
        program("Main", RIGHT);
        program("Gen", "int n = 1 + Integer.parseInt(args[0]) % 7; System.out.print(\"1\".repeat(n));");
        program("Brute", READ + "if (n > 999_999) " + UNWRITTEN + " System.out.println(n);");

        Cli judged = judge();

        assertThat(judged.expect(Exit.SUCCESS))
                .hasLineCount(6)
                .containsPattern(
                        "\nNo counterexample in 2\\d\\d generated inputs \\(6 different\\); the longest has 6 characters;"
                                + " skipped \\d+ that the brute force could not answer.\n1: AC, 1 of 1 cases passed\n");
        assertThat(judged.err()).isEmpty();
    }

    @Test
    void itDoesNotRunForOneCaseOrAfterAFailureOrWithNothingToCheck() throws IOException {
        assertThat(Cli.run(sandbox, "judge", 1, "--case=sample-1").expect(Exit.SUCCESS))
                .contains("the search did not run")
                .doesNotContain("generat", "Submit");
        program("Main", "System.out.println(4);");
        assertThat(judge().expect(Exit.VERDICT)).doesNotContain("generat");

        program("Main", READ + "System.out.println(n + 0 / (n - 6));");
        Files.delete(sandbox.problem(1).source("Brute"));
        assertThat(judge().expect(Exit.SUCCESS)).contains("the generator needs a brute force or a checker", "Submit");
    }

    @Test
    void anotherFileIsSearchedAndRepeatedInPlaceOfMain() throws IOException {
        onlyChecker("!out.strip().equals(in.strip())");
        program("Main", RIGHT);

        String report = Cli.run(sandbox, "judge", program("Brute", WRONG)).expect(Exit.VERDICT);

        Cli.repeat(sandbox, report.substring(0, report.lastIndexOf("\n1: WA"))).expect(Exit.VERDICT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Gen   | oops(); oops();                  | the generator does not compile
            Gen   | ''                               | the generator printed nothing
            Gen   | args[1].length();                | the generator threw
            Gen   | System.out.println(2);           | had the same input
            Brute | oops(); oops();                  | the brute force does not compile
            Brute | ''                               | printed nothing, and seems to be unfinished
            Brute | args[1].length();                | the brute force threw
            Brute | System.out.println(77);          | wrong on the stored case sample-1
            Brute | throw new UnsupportedOperationException(); | Brute.java: the brute force declined
            """)
    void anUnfinishedHelperBlocksNothing(String name, String body, String cause) throws IOException {
        program(name, body);

        assertOnlyWarns(judge(), cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gen", "Brute"})
    void anEmptyFileBlocksNothing(String name) throws IOException {
        sandbox.source("p1/" + name + ".java", "");

        assertOnlyWarns(judge(), name + ".java has no main method");
    }

    @Test
    void aRightMainFailsBesideAStubThatAnswersNoSample() throws IOException {
        useLargeSample();
        program("Main", RIGHT);
        program("Brute", READ + "if (n > 20) " + UNWRITTEN + " System.out.println(0);");

        assertThat(judge().expect(Exit.VERDICT)).contains("Expected:\n0\n", "or in the brute force in");
        assertThat(sandbox.path("target/submit/p1/Main.java")).exists();
    }

    @Test
    void aBruteForceThatDeclinesTheSampleStillShowsACounterexample() throws IOException {
        useLargeSample();
        program("Brute", READ + "if (n > 20) " + UNWRITTEN + " System.out.println(n);");

        assertThat(judge().expect(Exit.VERDICT)).contains("Input:\n3\n", "If several answers are right");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "System.out.println(77);",
                "new java.util.Scanner(System.in).tokens().forEach(System.out::println);"
            })
    void aCrashOnABlankInputCountsBesideAnyBruteForce(String body) throws IOException {
        program("Main", RIGHT);
        program("Gen", "System.out.println();");
        program("Brute", body);

        assertThat(judge().expect(Exit.VERDICT)).contains("lie in the generator", "1: RE on a generated input");
    }

    @Test
    void aCheckerThatLacksItsBruteForceRejectsWithTheCauseButItsCrashOnlyWarns() throws IOException {
        program("Main", RIGHT);
        onlyChecker("!out.strip().equals(expected.strip())");
        assertThat(judge().expect(Exit.VERDICT)).contains("'expected' was empty because there is no brute force");

        onlyChecker("Integer.parseInt(expected.strip()) < 0");
        assertOnlyWarns(judge(), "the solution's output may be too short or malformed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the generator", "the brute force", "the checker"})
    void aHelperThatSleepsIsNotAwaited(String role) throws IOException {
        useLargeSample();
        switch (role) {
            case "the generator" -> program("Gen", SLEEP);
            case "the brute force" -> program("Brute", SLEEP);
            default ->
                sandbox.spec(
                        UNWRITTEN,
                        UNWRITTEN,
                        "(in, expected, out) -> { if (!in.equals(\"500\")) " + SLEEP + " return Optional.empty(); }");
        }

        assertOnlyWarns(Cli.run(sandbox.repository, PATIENT, "judge", 1), role + " is too slow");
        assertThat(Machine.childJvms()).isEmpty();
    }

    @Test
    void aBruteForceThatIsTooSlowForTheSampleStillShowsACounterexample() throws IOException {
        useLargeSample();
        program("Gen", "System.out.println(3);");
        program("Brute", READ + "if (n == 500) " + SLEEP + " System.out.println(n);");

        assertThat(Cli.run(sandbox.repository, PATIENT, "judge", 1).expect(Exit.VERDICT))
                .contains("Input:\n3\n");
    }

    /** A trace unlike that of the sample makes the workbench ask the generator for cases that may excuse it. */
    @Test
    void aGeneratorThatSleepsDoesNotHoldUpAStoredCase() throws IOException {
        sandbox.write("testdata/p1/mine.in", "2");
        program("Main", RIGHT + "(n == 2 ? new Exception() : new Error()).printStackTrace();");
        program("Gen", SLEEP);
        TimeBudgets budgets = new TimeBudgets(Duration.ofSeconds(2), HOUR, HOUR, HOUR, HOUR, HOUR);

        assertThat(Cli.run(sandbox.repository, budgets, "judge", 1).expect(Exit.VERDICT))
                .containsPattern("mine +RE ");
    }

    /** A Spec writes to the real standard error, so this needs a real process. */
    @Test
    void aSpecsDebugLinesAreNotRepeatedForEachInput() throws Exception {
        program("Main", RIGHT);
        sandbox.spec(
                "return \"\" + choices.size(1, 9);",
                "System.out.println(\"note\"); System.err.println(\"note\"); return input;",
                "null");

        Cli judged = Cli.finish(Cli.process(sandbox, List.of(), "judge", 1).start());

        judged.expect(Exit.SUCCESS);
        assertThat(judged.err().lines().filter("note"::equals)).hasSize(2 * 3);
    }
}
