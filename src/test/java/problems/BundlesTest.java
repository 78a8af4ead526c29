package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.Checkout;
import support.MainClass;
import support.OneProblem;
import support.Untimed;
import workbench.companion.Patience;
import workbench.companion.Spec;
import workbench.judge.Judge;
import workbench.judge.Outcome;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Scratch;

/**
 * Every solution's bundle, compiled alone with an empty class path, on all its cases: the stored ones, and the Spec's
 * from the smallest to the judge's largest.
 */
class BundlesTest {
    private static final int SEEDED_CASES = 300;

    /** Not part of a run for one problem, in which {@link FixedCasesTest} runs the same cases far more quickly. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("support.MainClass#shipped")
    void aShippedSolutionPassesEveryCase(MainClass main) throws Exception {
        try (Scratch scratch = Scratch.create();
                Spec spec = new Spec(main.problem(), Untimed.PATIENCE, scratch)) {
            assertThat(judge(Submission.of(main.solution(), scratch), spec).verdicts())
                    .containsOnly(Verdict.AC);
        }
    }

    /** One test for both, so that the solution and the Spec are compiled once. */
    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#added")
    @Tag(OneProblem.EACH_PROBLEM)
    void anAddedSolutionPassesEveryCaseAndASeededSearch(MainClass main) throws Exception {
        main.assumeJudgeable();
        try (Scratch scratch = Scratch.create();
                Spec spec = new Spec(main.problem(), Patience.USUAL, scratch)) {
            Submission submission = Submission.of(main.solution(), scratch);
            Judge.Summary summary = judge(submission, spec);
            if (spec.canSearch()) {
                Optional<Result> found =
                        Untimed.search(spec, submission, SEEDED_CASES, scratch).counterexample();
                assertThat(found.map(BundlesTest::describe)).isEmpty();
            }
            assumeTrue(summary.count(Verdict.UNCHECKED) == 0, "the brute force left answers unchecked");
        }
    }

    private static Judge.Summary judge(Submission submission, Spec spec) throws Exception {
        Problem problem = submission.solution().problem();
        List<StoredCase> stored = problem.caseFolder().cases();
        assumeTrue(!stored.isEmpty() || !spec.fixedNames().isEmpty(), "no cases yet");
        Judge judge = new Judge(problem, Untimed.settings(problem), stored, spec);
        Judge.Summary summary = judge.judge(
                submission,
                judge.select(Optional.empty()),
                result -> assertThat(result.outcome().verdict().isFailure())
                        .withFailMessage(() -> describe(result))
                        .isFalse());
        assertThat(summary.checkerErrors()).isEmpty();
        return summary;
    }

    private static String describe(Result result) {
        Outcome outcome = result.outcome();
        return "%s: %s, %s, on%n%.2000s%n%.2000s"
                .formatted(
                        result.test().name(),
                        outcome.verdict(),
                        outcome.reason(),
                        result.test().input(),
                        result.run().errors());
    }

    @Test
    void aPlainSolutionCarriesNoTuningAndNothingUnused() throws Exception {
        assertThat(Checkout.bundle(Checkout.problem(2630)))
                .doesNotContain("Band", "LineDecoder", "countBlocks", "nextDouble", "nextLine", "nextInts", "#split")
                .matches(text -> text.lines().count() < 400, "is under 400 lines");
    }

    @Test
    void theShippedSolutionsAreJava8() throws IOException {
        assertThat(MainClass.shipped())
                .contains(new MainClass(Checkout.problem(1780), "TopDown"))
                .allMatch(main -> main.solution().release() == 8);
    }
}
