package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import kit.Choices;
import kit.ProblemSpec;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import support.Checkout;
import support.MainClass;
import support.Streams;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.problem.Problem;
import workbench.problem.ProblemId;

/**
 * The cases of a shipped problem's Spec. The shipped solutions keep no state, so they can run in this JVM, which is
 * much quicker. A subclass named {@code ShippedTest} marks its package as a shipped problem.
 */
public abstract class ShippedCases {
    private Problem problem;
    private ProblemSpec spec;

    @BeforeEach
    void skipAProblemThatIsGoneOrSetAside() throws IOException {
        int id = Integer.parseInt(ProblemId.of(getClass().getPackageName()).text());
        problem = Checkout.problem(id);
        spec = Checkout.spec(id);
        Checkout.skip(problem).map(String::valueOf).ifPresent(Assumptions::abort);
    }

    @Test
    void passesTheFixedCases() {
        assertThat(spec.fixedCases()).isNotEmpty();
        spec.fixedCases().parallelStream()
                .forEach(fixed -> assertRight(fixed.input().get(), fixed.name()));
    }

    @Test
    void agreesWithTheBruteForceOnSeededInputs() {
        for (int seed = 0; seed < 300; seed++) {
            assertRight(spec.generate(choices(seed)), "seed " + seed);
        }
    }

    protected Choices choices(int seed) {
        return Choices.seeded(seed);
    }

    private void assertRight(String input, String name) {
        Grader grader = new Grader(problem.settings(), spec.checker());
        String expected = spec.bruteForce(input);
        assertThat(grader.check(input, expected, expected).accepted()).as(name).isTrue();
        for (MainClass main : MainClass.of(problem)) {
            String actual = Streams.runMain(main.toString(), Streams.of(input)).out();
            Outcome outcome = grader.check(input, expected, actual);
            assertThat(outcome.accepted())
                    .as("%s on %s: %s", main, name, outcome.reason())
                    .isTrue();
        }
    }
}
