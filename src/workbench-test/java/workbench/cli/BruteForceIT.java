package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import workbench.MvnTest;
import workbench.Sandbox;
import workbench.problem.StoredCase;

/** A brute force is trusted only as far as it has been shown right, wherever it stands. The answer to n is 2n. */
@Timeout(300)
@ParameterizedClass(name = "{0}")
@EnumSource(BruteForceIT.Place.class)
class BruteForceIT {
    enum Place {
        IN_THE_FOLDER("src/main/java/p1/Brute.java"),
        IN_THE_SPEC("src/main/java/p1/Spec.java"),
        /** Only {@code stress} has this flag. */
        BEHIND_THE_FLAG("Slow.java");

        final String file;

        Place(String file) {
            this.file = file;
        }
    }

    private static final String RIGHT = "return \"\" + 2 * n;";
    private static final String UNWRITTEN = "throw new UnsupportedOperationException();";
    private static final String PROGRAM = """
            package p1; import java.nio.file.*;
            class %s {
                public static void main(String[] args) { System.out.print(answer(new java.util.Scanner(System.in).nextInt())); }
                static String answer(int n) { %s }
            }""";

    @Parameter
    Place place;

    private Sandbox sandbox;
    private String generator = "choices.size(1, 100)";
    private String checker = "null";

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60");
        store("sample-1", "4", "8");
        solution(RIGHT);
    }

    private void store(String name, String input, String answer) throws IOException {
        sandbox.write("testdata/p1/" + name + ".in", input);
        sandbox.write("testdata/p1/" + name + ".out", answer);
    }

    private void solution(String body) throws IOException {
        sandbox.source("p1/Main.java", PROGRAM.formatted("Main", body));
    }

    private void bruteForce(String body) throws IOException {
        boolean inSpec = place == Place.IN_THE_SPEC;
        sandbox.source("p1/Spec.java", """
                package p1; import java.nio.file.*; import java.util.*;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return "" + %s; }
                    public String bruteForce(String input) { %s }
                    public Optional<kit.Checker> checker() { return Optional.ofNullable(%s); }
                    static String answer(int n) { %s }
                }""".formatted(
                        generator, inSpec ? "return answer(Integer.parseInt(input));" : UNWRITTEN, checker, body));
        if (!inSpec) {
            sandbox.write(place.file, PROGRAM.formatted("Brute", body));
        }
    }

    private Cli stress(int cases) {
        List<Object> words = new ArrayList<>(List.of("stress", 1, "--seed=1", "--cases=" + cases, "--save"));
        if (place == Place.BEHIND_THE_FLAG) {
            words.addAll(List.of("--brute", sandbox.path(place.file)));
        }
        return Cli.run(sandbox, words.toArray());
    }

    private boolean isJudged() {
        return place != Place.BEHIND_THE_FLAG;
    }

    private String mvnTest() throws Exception {
        return MvnTest.run(sandbox).replace('\\', '/');
    }

    private void assertNothingSaved() throws IOException {
        assertThat(sandbox.problem(1).caseFolder().cases())
                .extracting(StoredCase::name)
                .doesNotContain("stress-1");
    }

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
                    .contains(line, "stored answer:\n    8\n", "force's answer:\n    77\n", "if (n > 20) return");
        }
        assertNothingSaved();
        if (isJudged()) {
            assertThat(mvnTest()).contains(line, " 1 failed").doesNotContain("WA");
        }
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
        assertThat(stress(1).err()).contains("wrong on the stored case sample-1, not 2n");
        bruteForce("return \"+\" + 2 * n;");
        assertThat(stress(1).expect(Exit.VERDICT)).contains("1: WA");
    }

    @Test
    void aBruteForceThatWrapsAroundIsNamedAndCanDecline() throws Exception {
        String wraps = "return \"\" + 2 * Integer.numberOfTrailingZeros(1 << n);";
        String advice = "comes from the brute force in " + place.file + ". To decline";
        String decline = place == Place.IN_THE_SPEC ? "if (n > 20) return \"\";" : "if (n > 20) return;";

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
        Files.delete(sandbox.path("testdata/p1/stress-1.in"));
        Files.delete(sandbox.path("testdata/p1/stress-1.out"));

        bruteForce("if (n > 20) return \"\"; " + wraps);
        assertThat(stress(50).expect(Exit.SUCCESS)).contains("no counterexample", "skipped");
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                    .contains("1: AC", "Submit")
                    .doesNotContain("has checked no case");
            assertThat(mvnTest()).contains(" 0 failed");
        }
    }

    @Test
    void anOutputThatIsRightlyEmptyDoesNotEndTheSearch() throws IOException {
        store("sample-1", "5", "10");
        bruteForce("return n < 4 || n % 2 == 0 ? \"\" : \"\" + 2 * n;");
        solution("return n < 4 || n % 2 == 0 ? \"\" : \"\" + 2 * Math.min(n, 90);");

        assertThat(stress(400).expect(Exit.VERDICT)).contains("1: WA");
    }

    @Test
    void aCrashIsFoundWhereTheRightOutputIsEmpty() throws IOException {
        bruteForce("return n % 3 == 0 ? \"\" : \"\" + 2 * n;");
        solution("return \"\" + (2 * n + 0 / (n % 3));");

        assertThat(stress(100).expect(Exit.VERDICT)).contains("1: RE", "Input:\n3\n", "Not saved");
        assertNothingSaved();
    }

    @Test
    void aCrashThatAJudgeAcceptsIsNoFailureWhereTheRightOutputIsEmpty() throws IOException {
        bruteForce("return n % 3 == 0 ? \"\" : \"\" + 2 * n;");

        solution(
                "try { return \"\" + (2 * n + 0 / (n % 3)); } catch (Exception e) { e.printStackTrace(); return \"\"; }");
        Cli stress = stress(50);
        assertThat(stress.expect(Exit.SUCCESS)).contains("no counterexample", "skipped");
        assertThat(stress.err()).contains("warning: a case passed with printed java.lang.ArithmeticException");
        solution("new Thread(() -> \"\".charAt(1)).start(); return n % 3 == 0 ? \"\" : \"\" + 2 * n;");
        assertThat(stress(50).expect(Exit.SUCCESS)).contains("no counterexample", "skipped");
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
}
