package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A brute force is trusted only as far as it has been shown right, wherever it stands. */
class BruteForceIT extends InEachPlace {
    @Test
    void anEmptyBruteForceLeavesTheVerdictToTheStoredCases() throws Exception {
        bruteForce("return \" \\n\";");
        String line = place.file + ": the brute force printed nothing";

        Cli stress = stress(20);

        stress.expect(Exit.ERROR);
        assertThat(stress.err()).hasLineCount(1).contains(line);
        assertNothingSaved();
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                    .containsPattern("largest +-- .*printed nothing")
                    .containsOnlyOnce(line)
                    .contains("1: AC", "Submit");
            assertThat(mvnTest()).containsOnlyOnce(line).contains(" 0 failed");
        }
    }

    @Test
    void aBruteForceThatFailsASampleIsBlamedItself() throws Exception {
        bruteForce("return \"77\";");
        String line = place.file + ": the brute force is wrong on the stored case sample-1";

        for (Cli command : isJudged() ? List.of(stress(20), Cli.run(sandbox, "judge", 1)) : List.of(stress(20))) {
            assertThat(command.expect(Exit.ERROR)).doesNotContain("WA", "Submit");
            assertThat(command.err())
                    .contains(line, "stored answer:\n    8\n", "force's answer:\n    77\n", "if (n > 20) " + DECLINE);
        }
        assertNothingSaved();
        if (isJudged()) {
            assertThat(mvnTest()).contains(line, " 1 failed").doesNotContain("WA");
        }
    }

    /** The brute force searches only up to 100, and the solution is wrong from 7 on. */
    @Test
    void theInputOnWhichTheProgramsDifferIsShownThoughTheBruteForceIsWrong() throws Exception {
        store("sample-2", "500", "1000");
        bruteForce("return \"\" + (n > 100 ? -1 : 2 * n);");
        solution("return \"\" + (n >= 7 && n <= 100 ? 0 : 2 * n);");

        Cli stress = stress(60);

        stress.expect(Exit.ERROR);
        assertThat(stress.err())
                .contains("wrong on the stored case sample-2", "input:\n    7\n")
                .contains("force's output:\n    14\n", "solution's output:\n    0\n");
        assertNothingSaved();
        if (isJudged()) {
            Cli judged = Cli.run(sandbox, "judge", 1);
            judged.expect(Exit.ERROR);
            assertThat(List.of(judged.err(), mvnTest()))
                    .allSatisfy(report -> assertThat(report).containsPattern("solution's output:\\s+0\\s"));
        }
    }

    @Test
    void casesWithAnEmptyAnswerDoNotUseUpTheTrial() throws IOException {
        store("sample-1", "40", "80");
        for (String input : List.of("1", "2", "3")) {
            store("empty-" + input, input, "");
        }
        solution("return n < 4 ? \"\" : \"\" + 2 * n;");

        for (String wrong : List.of("return n < 4 ? \"\" : \"77\";", RIGHT)) {
            bruteForce(wrong);
            Cli stress = stress(60);
            stress.expect(Exit.ERROR);
            assertThat(stress.err()).contains("wrong on the stored case " + (wrong.equals(RIGHT) ? "empty" : "sample"));
            assertNothingSaved();
        }
    }

    @Test
    void anAnswerWithWrongSpacingIsNotSaved() throws IOException {
        store("sample-1", "4", "4 8");
        bruteForce("return n + \"   \" + 2 * n;");
        solution("return n + \" 8\";");

        assertThat(stress(1).expect(Exit.VERDICT)).contains("1: WA", "Not saved, since the brute force's spacing");
        assertNothingSaved();
    }

    @Test
    void anAnswerThatTheCheckerRejectsIsNotSavedAndFailsNoRightSolution() throws IOException {
        checker = """
                (in, expected, out) -> out.startsWith("-") ? Optional.of("negative")
                        : Optional.of("differs").filter(why -> !out.equals(expected))""";
        bruteForce("return n == 1 ? \"-1\" : \"\" + 2 * n;");
        String rejected = "the checker rejects the brute force's own output: negative";

        Cli stress = stress(1);
        stress.expect(Exit.ERROR);
        assertThat(stress.err()).contains(rejected, "not saved");
        solution("return \"-5\";");
        assertThat(stress(1).expect(Exit.VERDICT)).contains("1: WA", "Not saved, since " + rejected);
        assertNothingSaved();
    }

    @Test
    void aWrongAnswerIsNotSavedWithACrashEither() throws IOException {
        bruteForce("return \"77\";");
        solution("return \"\" + 8 / (n - 1);");

        Cli stress = stress(20);

        assertThat(stress.expect(Exit.ERROR)).contains("1: RE", "Not saved").doesNotContain("Expected");
        assertThat(stress.err()).contains("the brute force is wrong");
        assertNothingSaved();
    }

    @Test
    void aCrashASilenceOrAnUnreadableCaseProvesNothing() throws IOException {
        store("sample-2", "500", "1000");
        store("sample-3", "600", "1200");
        store("broken", "1", "");
        Files.write(sandbox.path("testdata/p1/broken.out"), new byte[] {(byte) 0xFF});
        bruteForce("return n == 600 ? \"\" : \"\" + (2 * n + (new int[101])[n]);");
        solution("return \"\" + (n == 3 ? 0 : 2 * n);");

        assertThat(stress(100).expect(Exit.VERDICT)).contains("1: WA", "Input:\n3\n", "Saved: ");
    }

    @Test
    void onlyTheThreeShortestCasesAreTried() throws IOException {
        store("a-long-one", "1000", "2000");
        store("b", "10", "20");
        store("c", "200", "400");
        solution("return \"\" + (n == 1 ? 0 : 2 * n);");

        bruteForce("return \"\" + 2 * n % 1000;");
        assertThat(stress(1).expect(Exit.VERDICT)).contains("1: WA");
        Files.delete(sandbox.path("testdata/p1/stress-1.in"));
        bruteForce("return \"\" + 2 * n % 400;");
        assertThat(stress(1).err()).contains("wrong on the stored case c");
    }

    @Test
    void noStoredCaseRunsWhileTheProgramsAgree() throws Exception {
        store("sample-1", "500", "1000");
        Path mark = sandbox.path("mark");
        bruteForce("if (n == 500) { new java.io.File(\"%s\").mkdir(); } ".formatted(Shell.path(mark)) + RIGHT);

        stress(20).expect(Exit.SUCCESS);
        if (isJudged()) {
            Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS);
            assertThat(mvnTest()).endsWith("0 failed, 0 skipped");
        }

        assertThat(mark).doesNotExist();
        solution("return \"0\";");
        stress(1).expect(Exit.VERDICT);
        assertThat(mark).exists();
    }

    @Test
    void wrongSpacingInTheBruteForceIsNobodysFault() throws IOException {
        store("sample-1", "4", "4 8");
        bruteForce("return n + \"   \" + 2 * n;");
        solution("return n + \" \" + 2 * n;");
        stress(20).expect(Exit.SUCCESS);

        bruteForce("return n + \" \" + 2 * n;");
        solution("return n + \"   \" + 2 * n;");
        assertThat(stress(20).expect(Exit.VERDICT)).contains("1: PE");
    }

    @Test
    void theCheckerJudgesTheBruteForceToo() throws IOException {
        checker =
                "(in, expected, out) -> Optional.of(\"not 2n\").filter(why -> !out.replace(\"+\", \"\").equals(\"\" + 2 * Integer.parseInt(in)))";
        solution("return \"0\";");

        bruteForce("return \"77\";");
        assertThat(stress(1).err())
                .contains("wrong on the stored case sample-1, not 2n", "print a whole answer")
                .doesNotContain("decline");
        bruteForce("return \"+\" + 2 * n;");
        assertThat(stress(1).expect(Exit.VERDICT)).contains("1: WA");
    }

    @Test
    void aBruteForceThatWrapsAroundIsNamedAndCanDecline() throws Exception {
        String wraps = "return \"\" + 2 * Integer.numberOfTrailingZeros(1 << n);";
        String advice = "comes from the brute force in " + place.file + ". To decline";
        String decline = "if (n > 20) " + DECLINE;

        bruteForce(wraps);
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                    .containsPattern("largest +WA")
                    .containsOnlyOnce(advice)
                    .contains(decline)
                    .doesNotContain("Submit");
            assertThat(mvnTest()).contains(advice, " 1 failed");
        }
        assertThat(stress(50).expect(Exit.VERDICT)).contains(advice, decline);
        deleteCase("stress-1");

        bruteForce(decline + wraps);
        assertThat(stress(50).expect(Exit.SUCCESS)).contains("no counterexample", "skipped");
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                    .contains("1: AC", "Submit")
                    .doesNotContain("has checked no case");
            assertThat(mvnTest())
                    .containsOnlyOnce("Problem 1: some answers were not checked, because the brute force declined")
                    .endsWith(" 0 failed, 1 skipped");
        }
    }

    @Test
    void aStackOverflowOnALargeInputIsNotChecked() throws IOException {
        generator = "(choices.size(1, 2) == 1 ? 1 : 1_000_000_000)";
        bruteForce("return \"\" + twice(n); } static int twice(int n) { return n == 0 ? 0 : 2 + twice(n - 1);");

        assertThat(stress(5).expect(Exit.SUCCESS)).contains("skipped 1 ");
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1, "--case=largest").out())
                    .containsPattern("largest +-- .*ran out of time or memory");
        }
    }

    @Test
    void aPrintedTraceIsACrashUnlessItComesWithARightStoredAnswer() throws Exception {
        String catches = "try { n += (new int[%d])[n]; } catch (Exception e) { e.printStackTrace(); %s } " + RIGHT;
        bruteForce(catches.formatted(50, "return \"0\";"));

        for (Cli command : isJudged() ? List.of(stress(60), Cli.run(sandbox, "judge", 1)) : List.of(stress(60))) {
            assertThat(command.expect(Exit.ERROR)).doesNotContain("WA");
            assertThat(command.err())
                    .containsPattern(place.file + ":\\d: the brute force threw java.lang.ArrayIndexOutOfBounds");
        }
        assertNothingSaved();

        bruteForce(catches.formatted(0, ""));
        assertThat(stress(5).expect(Exit.SUCCESS)).contains("no counterexample in 5 cases");
    }
}
