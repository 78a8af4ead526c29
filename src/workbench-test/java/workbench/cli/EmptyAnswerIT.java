package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An empty output is an answer, unless the brute force is not written yet. The problem is to print n's prime factors. */
class EmptyAnswerIT extends InEachPlace {
    private static final String FACTORS = """
            String all = "";
            for (int p = 2; n > 1; p++) { for (; n % p == 0; n /= p) { all += p + "\\n"; } }
            return all;""";
    private static final String PRINTS_ONE = "if (n == 1) return \"1\"; " + FACTORS;
    private static final String THROW_LINE =
            "printed nothing, which counts as an empty answer. To decline an input that"
                    + " is too large, write: if (n > 20) " + DECLINE;

    enum Variant {
        PLAIN(FACTORS),
        ONLY_A_LINE_BREAK("if (n == 1) return \"\\n\"; " + FACTORS),
        /** It declines the sample and the other fixed cases, so none of them shows that it is written. */
        DECLINING("if (n > 20) " + DECLINE + FACTORS);

        final String body;

        Variant(String body) {
            this.body = body;
        }
    }

    @BeforeEach
    void chooseProblem() throws IOException {
        generator = "choices.size(1, 100_000)";
        store("sample-1", "72", "2\n2\n2\n3\n3\n");
        solution(PRINTS_ONE);
    }

    @ParameterizedTest
    @EnumSource
    void aWrongOutputIsFoundAndItsEmptyAnswerIsSaved(Variant variant) throws Exception {
        bruteForce(variant.body);

        assertFailsEverywhere("WA", THROW_LINE);

        assertThat(sandbox.path("testdata/p1/stress-1.out")).content().isBlank();
        solution(FACTORS);
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("Submit");
    }

    @Test
    void itIsFoundWithNoSampleToo() throws Exception {
        deleteCase("sample-1");
        bruteForce(FACTORS);

        assertFailsEverywhere("WA", THROW_LINE);
    }

    /** The first input with an empty answer comes before the brute force has printed anything. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itIsFoundAndRepeatedWithAGeneratorProgram(boolean isInFolder) throws IOException {
        deleteCase("sample-1");
        generator = "";
        bruteForce(FACTORS);
        Path program = sandbox.write(isInFolder ? "src/main/java/p1/Gen.java" : "Gen.java", """
                package p1;
                class Gen { public static void main(String[] args) { System.out.print(1 + Integer.parseInt(args[0]) % 4); } }""");
        Object[] flag = isInFolder ? new Object[0] : new Object[] {"--gen", program};

        String report = stress(60, flag).expect(Exit.VERDICT);
        deleteCase("stress-1");

        assertThat(report).contains("1: WA", "Input:\n1\n", THROW_LINE);
        assertThat(Cli.repeat(sandbox, report).expect(Exit.VERDICT)).contains("1: WA on case 1");
    }

    @Test
    void aRightSolutionIsCheckedOnEveryInput() throws Exception {
        bruteForce(FACTORS);
        solution(FACTORS);

        assertThat(stress(60).expect(Exit.SUCCESS)).contains("in 60 cases").doesNotContain("skipped");
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("4 of 4");
        }
    }

    @Test
    void aCrashIsSavedWithItsEmptyAnswer() throws IOException {
        bruteForce(FACTORS);
        solution("n += 0 / (n - 1); " + FACTORS);

        assertThat(stress(60).expect(Exit.VERDICT)).contains("1: RE", "Input:\n1\n", "Saved: ");
    }

    @Test
    void aCrashThatAJudgeAcceptsIsOnlyAWarning() throws IOException {
        bruteForce(FACTORS);
        solution("try { n += 0 / (n - 1); } catch (Exception e) { e.printStackTrace(); } " + FACTORS);

        Cli stress = stress(60);

        assertThat(stress.expect(Exit.SUCCESS)).contains("no counterexample");
        assertThat(stress.err()).contains("warning: a case passed with printed java.lang.ArithmeticException");
    }

    /** A judge accepts the first case, because the thread dies before it prints. That must excuse no other case. */
    @Test
    void aCrashOnAnEmptyAnswerIsNotHarmless() throws Exception {
        store("sample-2", "1", "");
        bruteForce(Variant.DECLINING.body);
        solution(
                "int m = n; Thread other = new Thread(() -> System.out.print(\"\".substring(m == 1 || m > 90 ? 1 : 0)));"
                        + " other.start(); while (other.isAlive()) {} if (n > 90) return \"\"; " + FACTORS);

        assertFailsEverywhere("RE", "StringIndexOutOfBounds");
    }

    @Test
    void aCheckerThatFailsOnAnEmptyAnswerShowsHowToDecline() throws Exception {
        checker = "(in, expected, out) -> Optional.of(\"differs\").filter(why -> expected.charAt(0) != out.charAt(0))";
        generator = "choices.size(2, 1000)";
        bruteForce("if (n > 100) return \"\"; " + FACTORS);
        solution(FACTORS);

        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.ERROR)).contains(THROW_LINE);
            assertThat(mvnTest()).contains(THROW_LINE);
        }
        assertThat(stress(60).expect(Exit.ERROR)).contains(THROW_LINE);
        assertNothingSaved();
    }

    @Test
    void aSavedEmptyAnswerComesWithAWayBack() throws IOException {
        bruteForce(FACTORS);

        assertThat(stress(60).expect(Exit.VERDICT)).contains("stress-1.in with an empty answer. Delete this case if");
    }

    @Test
    void anEmptyMainWithNoSampleBlamesNobody() throws Exception {
        deleteCase("sample-1");
        bruteForce("return \"\";");
        solution(FACTORS);

        stress(20).expect(Exit.ERROR);
        assertNothingSaved();
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.ERROR)).contains("1: UNCHECKED");
            assertThat(mvnTest()).contains("printed nothing", " 0 failed");
        }
    }

    @Test
    void aBruteForceThatIsSilentOnASampleGivesNoEmptyAnswer() throws IOException {
        bruteForce("if (n > 20) return \"\"; " + FACTORS);
        solution(FACTORS);

        assertThat(stress(60).expect(Exit.SUCCESS))
                .contains("skipped", "printed nothing on the stored case sample-1", DECLINE);
        store("sample-2", "6", "2\n3\n");
        assertThat(stress(1, "--input", sandbox.write("in", "99")).err())
                .contains("printed nothing on the stored case sample-1", DECLINE);
    }

    @Test
    void onlyEmptyAnswersGiveNoVerdict() throws Exception {
        String hidesACrash = "try { n += 0 / (n == 72 ? 1 : 0); " + FACTORS + " } catch (Exception e) {} return \"\";";
        generator = "choices.size(100, 1000)";
        bruteForce(hidesACrash);
        solution(hidesACrash);

        Cli stress = stress(10);

        assertThat(stress.expect(Exit.ERROR)).doesNotContain("no counterexample");
        assertThat(stress.err()).hasLineCount(1).contains("no verdict: all 10 answers", place.file);
        stress(9).expect(Exit.SUCCESS);
        if (isJudged()) {
            assertThat(mvnTest()).contains("empty for every seeded input").endsWith("0 failed, 1 skipped");
        }
    }
}
