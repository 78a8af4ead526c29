package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kit.ProblemSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.Checkout;
import workbench.compile.Solution;
import workbench.judge.Judge;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Scratch;

/**
 * Every problem's bundle, compiled alone at its release (Java 8 unless raised) with an empty class path, on all its
 * cases: the stored ones, and the Spec's from the smallest to the judge's largest.
 */
class BundlesTest {
    static List<Integer> ids() throws IOException {
        return Checkout.REPOSITORY.problems().stream().map(Problem::id).toList();
    }

    @Test
    void aPlainSolutionCarriesNoTuningAndNothingUnused() throws Exception {
        assertThat(Checkout.bundle(Checkout.problem(2630)))
                .doesNotContain("Band", "LineDecoder", "countBlocks", "nextDouble", "nextLine", "nextInts", "#split")
                .matches(text -> text.lines().count() < 400, "is under 400 lines");
    }

    @ParameterizedTest(name = "p{0}")
    @MethodSource("ids")
    void passesEveryCase(int id) throws Exception {
        Problem problem = Checkout.problem(id);
        Settings settings = problem.settings();
        try (Scratch scratch = Scratch.create()) {
            Submission submission = Submission.of(Solution.of(problem, Optional.empty()), scratch);
            Optional<ProblemSpec> spec = Checkout.spec(problem);
            assumeTrue(spec.isPresent() || !problem.storedCases().isEmpty(), "no cases yet");

            Settings untimed = new Settings("", Limits.GENEROUS, settings.tolerance(), settings.release());
            List<Judge.Result> results = new ArrayList<>();
            new Judge(problem, untimed, spec).judge(submission.program(), results::add);
            assertThat(results)
                    .isNotEmpty()
                    .allSatisfy(result -> assertThat(result.outcome().accepted())
                            .withFailMessage("%s/%s: %s", problem.name(), result.name(), result.outcome())
                            .isTrue());
        }
    }
}
