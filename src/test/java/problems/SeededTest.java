package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.MainClass;
import support.OneProblem;
import support.Untimed;
import workbench.companion.Patience;
import workbench.companion.Spec;
import workbench.judge.Submission;
import workbench.process.Scratch;
import workbench.stress.Stress;

/** Each added solution against its Spec, on the inputs of {@code stress --seed 1}. */
@Tag(OneProblem.EACH_PROBLEM)
class SeededTest {
    private static final int CASES = 200;

    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#added")
    void agreesWithTheSpec(MainClass main) throws Exception {
        main.assumeJudgeable();
        try (Scratch scratch = Scratch.create();
                Spec spec = new Spec(main.problem(), Patience.USUAL, scratch)) {
            assumeTrue(spec.canSearch(), "no Spec");
            Stress.Findings findings = Untimed.search(spec, Submission.of(main.solution(), scratch), CASES, scratch);
            assertThat(findings.counterexample()
                            .map(found -> "%s: %s, on%n%.2000s"
                                    .formatted(
                                            found.outcome().verdict(),
                                            found.outcome().reason(),
                                            found.test().input())))
                    .isEmpty();
            assertThat(findings.cases()).isEqualTo(CASES);
        }
    }
}
