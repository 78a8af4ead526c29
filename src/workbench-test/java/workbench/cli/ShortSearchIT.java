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

    private static final Duration HOUR = Duration.ofHours(1);

    /** With these, only the search's own time can end a helper that sleeps. */
    private static final TimeBudgets PATIENT = new TimeBudgets(HOUR, HOUR, HOUR, HOUR, HOUR, Duration.ofSeconds(2));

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
        Files.delete(sandbox.problem(1).source("Brute"));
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
                .containsSubsequence("Input:\n3\n", "the generator in src/main/java/p1/Gen.java", "Repeat: ")
                .endsWith("\n1: WA on a generated input, after 1 of 1 cases passed\n")
                .doesNotContain("1: AC", "Submit", "no generator");
        assertThat(Cli.repeat(sandbox, report.substring(0, report.lastIndexOf("\n1: WA")))
                        .expect(Exit.VERDICT))
                .contains("Input:\n3\n");
        assertThat(Cli.run(sandbox, "judge").expect(Exit.VERDICT)).contains("Input:\n3\n");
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

        assertThat(judge().expect(Exit.VERDICT)).contains("rejected", "Input:\n3\n");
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

        Cli judged = judge();

        assertThat(judged.expect(Exit.SUCCESS))
                .hasLineCount(5)
                .contains("\nNo counterexample in 300 generated inputs (6 different).\n1: AC, 1 of 1 cases passed\n");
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
            Brute | ''                               | the brute force printed nothing
            Brute | args[1].length();                | the brute force threw
            Brute | System.out.println(77);          | wrong on the stored case sample-1
            Brute | throw new UnsupportedOperationException(); | the brute force declined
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int[] table = new int[50]; System.out.println(table[n] + n + 1);                 | crashed on the stored case sample-1
            if (n > 20) throw new UnsupportedOperationException(); System.out.println(0); | gives one answer to all other inputs
            """)
    void aStubThatAnswersNoSampleBlocksNothing(String body, String cause) throws IOException {
        useLargeSample();
        program("Main", RIGHT);
        program("Brute", READ + body);

        assertOnlyWarns(judge(), cause);
    }

    @Test
    void aBruteForceThatDeclinesTheSampleStillShowsACounterexample() throws IOException {
        useLargeSample();
        program("Brute", READ + "if (n > 20) " + UNWRITTEN + " System.out.println(n);");

        assertThat(judge().expect(Exit.VERDICT)).contains("Input:\n3\n", "If several answers are right");
    }

    @Test
    void aBlankInputCountsOnlyIfTheGeneratorPrintsOthersToo() throws IOException {
        program("Main", RIGHT);
        program("Brute", "new java.util.Scanner(System.in).tokens().forEach(System.out::println);");
        program("Gen", "System.out.println();");
        assertOnlyWarns(judge(), "the generator prints only white space");

        program("Gen", "System.out.println(Integer.parseInt(args[0]) % 3 == 0 ? \"\" : args[0]);");
        assertThat(judge().expect(Exit.VERDICT)).contains("1: RE on a generated input");
    }

    /** The generator is half written too, so the right Main crashes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                      | so RE on a generated input does not count
            System.out.println(77); | wrong on the stored case sample-1
            """)
    void aCrashDoesNotCountBesideAnUnfinishedBruteForce(String body, String cause) throws IOException {
        program("Main", RIGHT);
        program("Gen", "System.out.println();");
        program("Brute", body);

        assertOnlyWarns(judge(), cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            !out.strip().equals(expected.strip())   | the checker reads 'expected', but there is no brute force
            Integer.parseInt(expected.strip()) < 0  | the checker threw
            """)
    void aCheckerThatWaitsForItsBruteForceBlocksNothing(String rejects, String cause) throws IOException {
        program("Main", RIGHT);
        onlyChecker(rejects);

        assertOnlyWarns(judge(), cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"the generator", "the brute force", "the checker"})
    void aHelperThatSleepsIsNotAwaited(String role) throws IOException {
        switch (role) {
            case "the generator" -> program("Gen", SLEEP);
            case "the brute force" -> program("Brute", SLEEP);
            default ->
                sandbox.spec(
                        UNWRITTEN,
                        UNWRITTEN,
                        "(in, expected, out) -> { if (!in.equals(\"1\")) " + SLEEP + " return Optional.empty(); }");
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
