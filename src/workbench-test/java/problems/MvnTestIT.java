package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import support.Untimed;
import workbench.MvnTest;
import workbench.Sandbox;

/** What {@code mvn test} says of an owner's problem. Its tests run in a JVM that stands in another repository. */
@Timeout(300)
class MvnTestIT {
    private static final String NAMED = "-Dproblem=1";
    private static final String GIVES_UP = "return \"\" + new long[Integer.MAX_VALUE].length;";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws Exception {
        sandbox = new Sandbox(folder).with("kit");
        solution("n");
    }

    private void solution(String printed) throws Exception {
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { public static void main(String[] args) {
                    int n = new java.util.Scanner(System.in).nextInt();
                    System.out.println(%s);
                } }""".formatted(printed));
    }

    /** The fixed cases are 1, 5 and 9, and the seeded cases are all of 1 to 9. */
    private void spec(String bruteForce) throws IOException {
        sandbox.source("p1/Spec.java", """
                package p1; import java.util.*; import java.util.stream.*; import kit.*;
                public class Spec implements ProblemSpec {
                    public String generate(Choices choices) { return "" + choices.between(1, 9); }
                    public String bruteForce(String input) { %s }
                    public List<FixedCase> fixedCases() {
                        return Stream.of("1", "5", "9").map(n -> new FixedCase("fixed" + n, () -> n)).toList();
                    }
                }""".formatted(bruteForce));
    }

    private String mvnTest(String... flags) throws Exception {
        return MvnTest.run(sandbox, flags);
    }

    @Test
    void runsTheFixedAndTheSeededCasesOfTheOwnersSpec() throws Exception {
        sandbox.write("testdata/p1/a.in", "2");
        sandbox.write("testdata/p1/a.out", "2");
        spec("return input;");
        assertThat(mvnTest()).endsWith("2 passed, 0 failed, 0 skipped");
        solution("n % 9");
        assertThat(mvnTest()).contains("fixed9: WA").endsWith("1 passed, 1 failed, 0 skipped");
        solution("n == 7 ? 0 : n");
        assertThat(mvnTest()).contains("stress: WA").endsWith("1 passed, 1 failed, 0 skipped");
    }

    /** With no time at all, only the first fixed case and the first seeded input run. */
    @Test
    void generatedInputsStopAfterTheirTimeAndALineSaysSo() throws Exception {
        String noTime = "-D" + Untimed.GENERATED_SECONDS + "=0";
        spec("return input;");
        assertThat(mvnTest()).doesNotContain("time limit");

        solution("n == 1 ? n : 0");

        assertThat(mvnTest(noTime))
                .containsOnlyOnce("only 2 generated inputs ran")
                .contains("To check the time limit, run ./wb judge 1", " 0 failed");
    }

    /** The brute force uses up the time on the first two fixed cases. Only the third fixed case shows the mistake. */
    @ParameterizedTest
    @CsvSource({"n + 0 / (n - 9), RE", "n % 9, WA"})
    void aSlowBruteForceDoesNotKeepAQuickSolutionFromAFixedCase(String printed, String verdict) throws Exception {
        spec("""
                for (long end = System.nanoTime() + 20_000_000_000L; !input.equals("9") && System.nanoTime() < end; ) {}
                return input;""");
        solution(printed);

        assertThat(mvnTest("-D" + Untimed.GENERATED_SECONDS + "=12")).contains("fixed9: " + verdict, " 1 failed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBruteForceThatAlwaysGivesUpIsNoPass(boolean hasLargeInput) throws Exception {
        spec(GIVES_UP);
        if (hasLargeInput) {
            sandbox.write("testdata/p1/big.in", "9");
        }
        assertThat(mvnTest(NAMED)).contains("no answer was checked", "the brute force ran out", "0 passed, 1 failed");
        assertThat(mvnTest()).contains("Problems: 1 skipped: 1 with no answer checked", "0 passed, 0 failed");
    }

    @Test
    void aWrongSolutionIsNotCountedAsSkipped() throws Exception {
        spec("return \"0\";");
        assertThat(mvnTest()).contains(" 1 failed").doesNotContain("Problems: ");
    }

    @Test
    void aFolderOfTestsCountsOnlyIfItHoldsATest() throws Exception {
        Files.createDirectories(sandbox.path("src/test/java/p1"));
        assertThat(mvnTest(NAMED)).contains("has no cases", " 1 failed");
        assertThat(mvnTest()).contains("Problems: 1 skipped: 1 with no cases yet", " 0 failed");
        sandbox.write("src/test/java/p1/MainTest.java", "class MainTest { /* @Test */ }");
        assertThat(mvnTest(NAMED)).contains("has no cases", " 1 failed");
        sandbox.write("src/test/java/p1/MainTest.java", "class MainTest { @Test void runs() {} }");
        assertThat(mvnTest(NAMED)).endsWith("0 failed, 1 skipped");
    }

    @ParameterizedTest
    @ValueSource(strings = {"atcoder", "jungol"})
    void ignoresTheMemoryLimit(String judge) throws Exception {
        sandbox.write("testdata/p1/problem.properties", "memoryLimitMb=48\njudge=" + judge);
        sandbox.write("testdata/p1/a.in", "5");
        sandbox.write("testdata/p1/a.out", "5");
        spec("return input;");
        solution("(new byte[n == 5 ? 80 << 20 : 1])[0] + n");
        assertThat(mvnTest()).endsWith("2 passed, 0 failed, 0 skipped");
    }
}
