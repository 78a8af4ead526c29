package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import kit.ProblemSpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import support.Checkout;
import support.Planted;
import support.Streams;
import workbench.judge.Grader;
import workbench.problem.Problem;
import workbench.problem.StoredCase;

/** The shipped Specs' fixed cases catch mistakes that the samples let through. */
class PlantedMistakesIT {
    @ParameterizedTest
    @EnumSource
    void catchAPlantedMistake(Planted planted) throws IOException {
        Problem problem = Checkout.problem(planted.id);
        ProblemSpec spec = Checkout.spec(planted.id);
        StoredCase sample = problem.caseFolder().cases().stream()
                .filter(stored -> stored.name().equals("sample-1"))
                .findFirst()
                .orElseThrow();
        assertThat(isRight(planted, spec, sample.input()))
                .as("passes the first sample")
                .isTrue();
        assertThat(spec.fixedCases().stream()
                        .anyMatch(fixed -> !isRight(planted, spec, fixed.input().get())))
                .as("fails a fixed case")
                .isTrue();
    }

    private static boolean isRight(Planted planted, ProblemSpec spec, String input) {
        String expected = spec.bruteForce(input);
        String actual = Streams.runMain("planted." + planted.folder + ".Main", Streams.of(input))
                .out();
        return new Grader(Checkout.problem(planted.id).settings(), spec.checker(), false)
                .check(input, expected, actual)
                .accepted();
    }
}
