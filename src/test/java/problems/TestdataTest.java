package problems;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import support.Checkout;
import workbench.judge.Skip;
import workbench.problem.Problem;

/** Runs the cases of every problem that is finished, or of the one that {@code -Dproblem} names. */
class TestdataTest {
    /** Each problem may take a large heap, so a machine with many cores does not use them all. */
    private static final int PROBLEMS_AT_ONCE = Math.min(4, Runtime.getRuntime().availableProcessors() + 1);

    private final Map<Problem, Skip> skips = new ConcurrentHashMap<>();

    @TestFactory
    Stream<DynamicNode> cases() throws IOException {
        List<Problem> problems = Checkout.NAMED.isPresent()
                ? List.of(Checkout.REPOSITORY.problem(Checkout.NAMED.get()))
                : Checkout.REPOSITORY.problems();
        // JUnit could only run all cases at once, but a problem's cases must run in order.
        ExecutorService threads = Executors.newFixedThreadPool(PROBLEMS_AT_ONCE);
        List<CompletableFuture<DynamicNode>> results = problems.stream()
                .map(problem -> CompletableFuture.supplyAsync(() -> testsOf(problem), threads))
                .toList();
        threads.shutdown();
        return results.stream().map(CompletableFuture::join).onClose(() -> {
            if (!skips.isEmpty()) {
                System.out.println("Problems: " + Skip.summary(skips, problems));
            }
        });
    }

    private DynamicNode testsOf(Problem problem) {
        try {
            Optional<Skip> skip = Checkout.skip(problem);
            Consumer<Skip> onSkip = reason -> skips.put(problem, reason);
            skip.ifPresent(onSkip);
            if (skip.isPresent()) {
                return dynamicTest(problem.name(), () -> abort(skip.get().toString()));
            }
            try (Stream<DynamicTest> tests = new ProblemCases(problem, onSkip).tests()) {
                return dynamicContainer(
                        problem.name(), tests.map(TestdataTest::runNow).toList());
            }
        } catch (IOException | RuntimeException e) {
            return ProblemCases.test(problem, problem.name(), () -> {
                throw e;
            });
        }
    }

    /** Returns a test that only tells JUnit the result. */
    private static DynamicTest runNow(DynamicTest test) {
        try {
            test.getExecutable().execute();
            return dynamicTest(test.getDisplayName(), () -> {});
        } catch (Throwable result) {
            return dynamicTest(test.getDisplayName(), () -> {
                throw result;
            });
        }
    }
}
