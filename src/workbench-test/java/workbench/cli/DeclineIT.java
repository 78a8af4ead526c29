package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.spec.TimeBudgets;

/** A brute force declines by throwing. The solution still runs there, and so does the checker. */
class DeclineIT extends InEachPlace {
    private static final String UP_TO_20 = "if (n > 20) " + DECLINE + RIGHT;
    private static final String IS_EVEN =
            "(in, expected, out) -> Optional.of(\"odd\").filter(why -> Integer.parseInt(out.strip()) % 2 == 1)";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.print(\"1 2 \"); THROW",
                "try { THROW } catch (Exception e) { e.printStackTrace(); return \"1 2\"; }",
                "try { THROW } catch (Exception e) {\n throw new RuntimeException(e); }",
                "System.err.print(n); Thread other = new Thread(() -> { THROW }); other.start(); while (other.isAlive()) {} return \"1\";"
            })
    void whatWasPrintedBeforeADeclineIsDropped(String way) throws IOException {
        store("sample-2", "30", "60");
        bruteForce("if (n > 20) { " + way.replace("THROW", DECLINE) + " } " + RIGHT);

        assertThat(stress(30).expect(Exit.SUCCESS)).contains("no counterexample", "skipped");
        solution("return \"\" + (n == 1 ? 0 : 2 * n);");
        assertThat(stress(1).expect(Exit.VERDICT)).contains("1: WA", "Saved: ");
    }

    /** A Spec writes to the real standard error, so this needs a real process. */
    @Test
    void theTraceOfADeclineIsNotShown() throws Exception {
        assumeTrue(place == Place.IN_THE_SPEC);
        bruteForce("System.err.println(\"my note\"); try { if (n > 20) " + DECLINE
                + " List.of().add(n); } catch (Exception e) { e.printStackTrace(); } if (n == 9) throw new Error(); "
                + RIGHT);

        Cli stress = Cli.finish(Cli.process(sandbox, List.of(), "stress", 1, "--input", sandbox.write("in", "99"))
                .start());
        Cli other = Cli.finish(Cli.process(sandbox, List.of(), "stress", 1, "--input", sandbox.write("in", "9"))
                .start());

        assertThat(stress.err()).contains("my note", "declined").doesNotContain("p1.Spec");
        assertThat(other.err()).contains("my note", "ImmutableCollections", "p1.Spec");
    }

    @Test
    void theSameExceptionFromTheJdkIsACrash() throws IOException {
        bruteForce("if (n > 20) java.util.List.of(1).add(2); " + RIGHT);

        Cli stress = stress(60);

        stress.expect(Exit.ERROR);
        assertThat(stress.err()).contains("the brute force threw java.lang.UnsupportedOperationException");
    }

    @Test
    void aBruteForceThatDeclinesEverythingIsNoPass() throws IOException {
        bruteForce("if (n > 0) " + DECLINE + RIGHT);

        Cli stress = stress(10);

        stress.expect(Exit.ERROR);
        assertThat(stress.err()).contains("no case was checked: the brute force declined");
    }

    @Test
    void aThreadThatOverrunsAnArrayOnADeclinedInputFails() throws Exception {
        bruteForce(UP_TO_20);
        solution(
                "new Thread(null, () -> System.out.print(2 * n + (new int[50])[n]), \"\", 1 << 26).start(); return \"\";");

        assertFailsEverywhere("RE", "ArrayIndexOutOfBounds");
        assertNothingSaved();
    }

    @Test
    void aThreadThatDiesInTheSameWayOnTheSampleDoesNotFail() throws Exception {
        bruteForce(UP_TO_20);
        solution(
                "new Thread(null, () -> { System.out.print(2 * n); \"\".charAt(n); }, \"\", 1 << 26).start(); return \"\";");

        assertPassesEverywhere();
    }

    @Test
    void withNoSampleAnAnswerOfTheBruteForceShowsWhichTraceIsHarmless() throws Exception {
        deleteCase("sample-1");
        bruteForce(UP_TO_20);
        String harmless = "try { \"\".charAt(n); } catch (Exception e) { e.printStackTrace(); }\n";

        solution(harmless + RIGHT);
        assertPassesEverywhere();
        solution(harmless + "try { n += (new int[50])[n]; } catch (Exception e) { e.printStackTrace(); } " + RIGHT);
        assertFailsEverywhere("RE", "ArrayIndexOutOfBounds");
    }

    @ParameterizedTest
    @ValueSource(strings = {UP_TO_20, "return \"\";"})
    void theCheckerStillRejects(String body) throws Exception {
        checker = IS_EVEN;
        bruteForce(body);
        solution("return \"\" + (n > 90 ? 1 : 2 * n);");

        assertFailsEverywhere("WA", "odd", "'expected' was the solution's own output");
        assertNothingSaved();
    }

    @Test
    void theCheckerStillRejectsWhereTheBruteForceGaveUp() throws IOException {
        checker = IS_EVEN;
        bruteForce("return \"\" + (2 * n + new long[n > 90 ? Integer.MAX_VALUE : 0].length);");
        solution("return \"\" + (n > 90 ? 1 : 2 * n);");

        assertThat(stress(1, "--input", sandbox.write("in", "99")).expect(Exit.VERDICT))
                .contains("1: WA", "odd");
    }

    /** This checker relies on the answers' white space, which the solution's output does not have. */
    @Test
    void aCheckerThatReadsTheExpectedOutputAcceptsARightSolution() throws Exception {
        checker = "(in, expected, out) -> Optional.of(\"differs\").filter(why -> !out.strip().equals(expected))";
        bruteForce(UP_TO_20);
        solution("return 2 * n + \" \\r\\n\";");

        assertPassesEverywhere();
        assertThat(stress(1, "--input", sandbox.write("in", "99")).err()).contains("no case was checked");
    }

    @Test
    void aTimeOutOfTheCheckerTakesNoTimeFromASmallerCase() throws IOException {
        assumeTrue(place == Place.IN_THE_SPEC);
        sandbox.source("p1/Spec.java", """
                package p1; import java.util.*; import kit.*;
                public class Spec implements ProblemSpec {
                    public String generate(Choices choices) { throw new UnsupportedOperationException(); }
                    public String bruteForce(String input) { if (input != null) throw new UnsupportedOperationException(); return ""; }
                    public List<FixedCase> fixedCases() { return List.of(new FixedCase("large", () -> "1000"), new FixedCase("medium", () -> "50")); }
                    public Optional<Checker> checker() {
                        return Optional.of((in, expected, out) -> {
                            long end = System.nanoTime() + Long.parseLong(in) * 10_000_000;
                            while (System.nanoTime() < end) {}
                            return Optional.of("rejected").filter(why -> in.equals("50"));
                        });
                    }
                }""");
        Duration brief = Duration.ofMillis(50);
        budgets = new TimeBudgets(budgets.judging(), brief, Duration.ofSeconds(4), brief, brief, brief);

        assertThat(Cli.run(sandbox.repository, budgets, "judge", 1).expect(Exit.VERDICT))
                .containsPattern("large +-- ")
                .containsPattern("medium +WA ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {DECLINE, "for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; ) {}"})
    void aCheckerThatGivesUpLeavesTheCaseUnchecked(String way) throws IOException {
        Duration wait = Duration.ofSeconds(1);
        budgets = new TimeBudgets(budgets.judging(), wait, wait.multipliedBy(2), wait, wait, wait);
        checker = "(in, expected, out) -> { if (in.length() > 2) { " + way + " } return Optional.empty(); }";
        bruteForce(UP_TO_20);

        assertThat(stress(60).expect(Exit.SUCCESS)).contains("no counterexample", "skipped");
        if (isJudged()) {
            assertThat(Cli.run(sandbox.repository, budgets, "judge", 1).expect(Exit.SUCCESS))
                    .containsPattern(
                            "largest +-- .*" + (way.equals(DECLINE) ? "declined" : "the checker ran out of time"))
                    .contains("Submit");
        }
    }

    /** The checker takes any letter case from the solution, but relies on the letter case of the answers. */
    @ParameterizedTest
    @CsvSource({"YES, Yes", "Yes, YES", "yes, YES"})
    void aCheckerMayRelyOnTheLetterCaseOfTheAnswers(String answered, String printed) throws Exception {
        store("sample-1", "4", answered);
        checker = "(in, expected, out) -> Optional.of(\"differs\").filter(why -> expected.startsWith(\"" + answered
                + "\") != out.strip().equalsIgnoreCase(\"yes\"))";
        bruteForce("if (n > 20) " + DECLINE + " return \"" + answered + "\";");
        solution("return \"" + printed + "\";");

        assertPassesEverywhere();
    }

    /** This checker looks at the number only after "Yes", so an answer in upper case would get past it. */
    @Test
    void anotherLetterCaseHidesNoWrongOutput() throws Exception {
        store("sample-1", "4", "Yes 8");
        checker = """
                (in, expected, out) -> Optional.of("not 2n")
                        .filter(why -> expected.startsWith("Yes") && !out.equals("Yes " + 2 * Integer.parseInt(in)))""";
        bruteForce("if (n > 20) " + DECLINE + " return \"Yes \" + 2 * n;");
        solution("return \"Yes \" + (n > 90 ? 0 : 2 * n);");

        assertFailsEverywhere("WA", "not 2n");
    }

    @Test
    void theCheckerSeesAStoredInputWithNoAnswer() throws Exception {
        assumeTrue(place == Place.IN_THE_SPEC);
        generator = "";
        checker = IS_EVEN;
        bruteForce(RIGHT);
        sandbox.write("testdata/p1/mine.in", "99");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("mine +-- ")
                .contains("Submit");
        solution("return \"\" + (n > 90 ? 1 : 2 * n);");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .containsPattern("mine +WA .*odd")
                .doesNotContain("Submit");
        assertThat(mvnTest()).contains("mine: WA, odd", " 1 failed");
    }

    @Test
    void aCheckerThatCrashesOnAStoredInputWithNoAnswerBlocksNothing() throws Exception {
        assumeTrue(place == Place.IN_THE_SPEC);
        generator = "";
        checker = "(in, expected, out) -> { (new int[50])[Integer.parseInt(in)]++; return Optional.empty(); }";
        bruteForce(RIGHT);
        sandbox.write("testdata/p1/mine.in", "99");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("mine +-- .*too short.*the checker threw java.lang.ArrayIndexOutOfBounds")
                .contains("Submit");
        assertThat(mvnTest()).contains(" 0 failed");
    }
}
