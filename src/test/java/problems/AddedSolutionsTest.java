package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.Checkout;
import support.MainClass;
import support.OneProblem;
import support.Untimed;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.Judge;
import workbench.judge.Result;
import workbench.judge.Skip;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.process.Scratch;
import workbench.spec.SpecRunner;
import workbench.spec.TimeBudgets;

/** The bundle of each solution that a user has added, on its stored cases and its Spec's. */
@Tag(OneProblem.EACH_PROBLEM)
class AddedSolutionsTest {
    private static final int SEEDED_CASES = 300;

    /** One test for both, so that the solution and the Spec are compiled once. */
    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#added")
    void passesEveryCaseAndASeededSearch(MainClass main) throws Exception {
        Checkout.skip(main.problem()).map(Skip::toString).ifPresent(Assumptions::abort);
        main.problem().requireJudgeable();
        try (Scratch scratch = Scratch.create();
                SpecRunner spec = new SpecRunner(main.problem(), TimeBudgets.USUAL, scratch)) {
            Submission submission = Submission.of(main.solution(), scratch);
            Judge.Summary summary = Untimed.judge(submission, spec);
            if (spec.hasGenerator()) {
                Optional<Result> found =
                        Untimed.search(spec, submission, SEEDED_CASES, scratch).counterexample();
                assertThat(found.map(Untimed::describe)).isEmpty();
            }
            assertThat(summary.verdict())
                    .withFailMessage("no answer of %s was checked", main)
                    .isEqualTo(Verdict.AC);
            assumeTrue(summary.count(Verdict.UNCHECKED) == 0, "some answers were not checked");
        } catch (AssertionError | CompileException | ToolException e) {
            throw new AssertionError(main + ": " + e.getMessage() + Checkout.howToSkip(main.problem()), e);
        }
    }
}
