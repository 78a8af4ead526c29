package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.Checkout;
import support.MainClass;
import support.Untimed;
import workbench.bundle.Bundler;
import workbench.judge.BruteForce;
import workbench.judge.Judge;
import workbench.judge.Referee;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.stress.Findings;

/**
 * Every shipped solution's bundle, compiled alone as Java 8, with an empty class path. It runs on the stored cases, and on the
 * Spec's cases from the smallest to the judge's largest.
 */
class BundlesIT {
    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#shipped")
    void aShippedSolutionPassesEveryCase(MainClass main) throws Exception {
        try (Scratch scratch = Scratch.create()) {
            Submission submission = Submission.of(main.solution().withRelease(8), scratch);
            Answers answers = Untimed.answers(main.solution(), Untimed.BUDGETS, scratch);
            BruteForce bruteForce = Untimed.bruteForce(main.solution(), answers, scratch);
            Referee referee = Untimed.referee(submission, answers, bruteForce);
            Judge judge = new Judge(main.problem(), answers.spec(), bruteForce, referee);
            Judge.Summary summary =
                    judge.judge(judge.select(Optional.empty()), result -> Untimed.assertPassed(referee, result));
            // The owner may have added an input with no answer.
            assertThat(main.problem().caseFolder().cases())
                    .filteredOn(stored -> !stored.hasAnswer())
                    .hasSize(summary.total() - summary.count(Verdict.AC));
        }
    }

    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#shipped")
    void aShippedSolutionHasNoTextThatTheFormIsReportedToRefuse(MainClass main) throws Exception {
        assertThat(Bundler.bundle(main.solution()).text())
                .doesNotContainPattern("(?i)-->|<\\s*(set|image|link|base|form)\\b");
    }

    @Test
    void aPlainSolutionCarriesNoTuningAndNothingUnused() throws Exception {
        assertThat(Checkout.bundle(Checkout.problem(2630)))
                .doesNotContain("Band", "LineDecoder", "countBlocks", "nextDouble", "nextLine", "nextInts", "#split")
                .matches(text -> text.lines().count() <= 410, "has at most 410 lines");
    }

    @Test
    void thePlainSolutionAgreesWithTheBruteForceOnSeededInputs() throws Exception {
        Problem problem = Checkout.problem(1780);

        assertThat(MainClass.shipped()).contains(new MainClass(problem, "TopDown"));
        assertThat(Untimed.search(problem, problem.source("TopDown"), 300))
                .returns(300L, Findings::cases)
                .returns(Optional.empty(), Findings::counterexample);
    }
}
