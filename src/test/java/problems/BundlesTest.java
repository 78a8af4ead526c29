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
    /** Not part of a run for one problem, in which {@link FixedCasesTest} runs the same cases far more quickly. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("support.MainClass#shipped")
    void aShippedSolutionPassesEveryCase(MainClass main) throws Exception {
        assertThat(judge(main, Untimed.PATIENCE).verdicts()).containsOnly(Verdict.AC);
    }

    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#added")
    @Tag(OneProblem.EACH_PROBLEM)
    void anAddedSolutionPassesEveryCase(MainClass main) throws Exception {
        assumeTrue(judge(main, Patience.USUAL).count(Verdict.UNCHECKED) == 0, "the brute force left answers unchecked");
    }

    private static Judge.Summary judge(MainClass main, Patience patience) throws Exception {
        main.assumeJudgeable();
        Problem problem = main.problem();
        try (Scratch scratch = Scratch.create();
                Spec spec = new Spec(problem, patience, scratch)) {
            Submission submission = Submission.of(main.solution(), scratch);
            List<StoredCase> stored = problem.caseFolder().cases();
            assumeTrue(!stored.isEmpty() || !spec.fixedNames().isEmpty(), "no cases yet");

            Judge judge = new Judge(problem, Untimed.settings(problem), stored, spec);
            Judge.Summary summary = judge.judge(
                    submission,
                    judge.select(Optional.empty()),
                    result -> assertThat(result.outcome().verdict().isFailure())
                            .withFailMessage(
                                    "%s on %s: %s, %s",
                                    main,
                                    result.test().name(),
                                    result.outcome().verdict(),
                                    result.outcome().reason())
                            .isFalse());
            assertThat(summary.checkerErrors()).isEmpty();
            return summary;
        }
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
