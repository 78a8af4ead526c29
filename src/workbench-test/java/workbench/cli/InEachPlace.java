package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import support.Untimed;
import workbench.MvnTest;
import workbench.Sandbox;
import workbench.problem.StoredCase;
import workbench.spec.TimeBudgets;

/** Runs each test of a class for each place where a brute force can stand. The answer to n is 2n. */
@Timeout(300)
@ParameterizedClass(name = "{0}")
@EnumSource(InEachPlace.Place.class)
abstract class InEachPlace {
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

    static final String RIGHT = "return \"\" + 2 * n;";
    static final String DECLINE = "throw new UnsupportedOperationException();";
    private static final String PROGRAM = """
            package p1; import java.nio.file.*;
            class %s {
                public static void main(String[] args) { System.out.print(answer(new java.util.Scanner(System.in).nextInt())); }
                static String answer(int n) { %s }
            }""";

    @Parameter
    Place place;

    Sandbox sandbox;
    /** An expression for the input, or "" for a Spec with no generator. */
    String generator = "choices.size(1, 100)";

    String checker = "null";
    TimeBudgets budgets = Untimed.BUDGETS;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60");
        store("sample-1", "4", "8");
        solution(RIGHT);
    }

    void store(String name, String input, String answer) throws IOException {
        sandbox.write("testdata/p1/" + name + ".in", input);
        sandbox.write("testdata/p1/" + name + ".out", answer);
    }

    void solution(String body) throws IOException {
        sandbox.source("p1/Main.java", PROGRAM.formatted("Main", body));
    }

    void bruteForce(String body) throws IOException {
        boolean inSpec = place == Place.IN_THE_SPEC;
        sandbox.source("p1/Spec.java", """
                package p1; import java.nio.file.*; import java.util.*;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { %s }
                    public String bruteForce(String input) { %s }
                    public Optional<kit.Checker> checker() { return Optional.ofNullable(%s); }
                    static String answer(int n) { %s }
                }""".formatted(
                        generator.isEmpty() ? DECLINE : "return \"\" + " + generator + ";",
                        inSpec ? "return answer(Integer.parseInt(input));" : DECLINE,
                        checker,
                        body));
        if (!inSpec) {
            sandbox.write(place.file, PROGRAM.formatted("Brute", body));
        }
    }

    Cli stress(int cases, Object... more) {
        List<Object> words = new ArrayList<>(List.of("stress", 1, "--seed=1", "--cases=" + cases, "--save"));
        if (place == Place.BEHIND_THE_FLAG) {
            words.addAll(List.of("--brute", sandbox.path(place.file)));
        }
        words.addAll(List.of(more));
        return Cli.run(sandbox.repository, budgets, words.toArray());
    }

    boolean isJudged() {
        return place != Place.BEHIND_THE_FLAG;
    }

    String mvnTest() throws Exception {
        return MvnTest.run(sandbox).replace('\\', '/');
    }

    void assertNothingSaved() throws IOException {
        assertThat(sandbox.problem(1).caseFolder().cases())
                .extracting(StoredCase::name)
                .doesNotContain("stress-1");
    }

    void deleteCase(String name) throws IOException {
        Files.delete(sandbox.path("testdata/p1/" + name + ".in"));
        Files.delete(sandbox.path("testdata/p1/" + name + ".out"));
    }

    /** Each of {@code stress}, {@code judge} and {@code mvn test} must fail the solution, and say all of {@code words}. */
    void assertFailsEverywhere(String verdict, String... words) throws Exception {
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                    .contains("1: " + verdict)
                    .contains(words)
                    .doesNotContain("Submit");
            assertThat(mvnTest()).contains(": " + verdict, " 1 failed").contains(words);
        }
        assertThat(stress(60).expect(Exit.VERDICT)).contains("1: " + verdict).contains(words);
    }

    void assertPassesEverywhere() throws Exception {
        assertThat(stress(60).expect(Exit.SUCCESS)).contains("no counterexample");
        if (isJudged()) {
            assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("1: AC", "Submit");
            assertThat(mvnTest()).contains(" 0 failed");
        }
    }
}
