package problems;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import support.Checkout;
import workbench.judge.Skip;
import workbench.problem.Problem;

/** Runs the cases of every problem that is finished, or of the one that {@code -Dproblem} names. */
class TestdataTest {
    private final List<Skip> skips = new ArrayList<>();

    @TestFactory
    Stream<DynamicNode> cases() throws IOException {
        List<Problem> problems = Checkout.NAMED.isPresent()
                ? List.of(Checkout.REPOSITORY.problem(Checkout.NAMED.get()))
                : Checkout.REPOSITORY.problems();
        return problems.stream().map(this::testsOf).onClose(() -> {
            if (!skips.isEmpty()) {
                System.out.println("Problems: " + Skip.summary(skips));
            }
        });
    }

    private DynamicNode testsOf(Problem problem) {
        try {
            Optional<Skip> skip = Checkout.skip(problem);
            skip.ifPresent(skips::add);
            return skip.isPresent()
                    ? dynamicTest(problem.name(), () -> abort(skip.get().toString()))
                    : dynamicContainer(problem.name(), new ProblemCases(problem, skips::add).tests());
        } catch (IOException | RuntimeException e) {
            return ProblemCases.test(problem, problem.name(), () -> {
                throw e;
            });
        }
    }
}
