package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.Checker;
import kit.ProblemSpec;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import support.Checkout;
import support.MainClass;
import support.OneProblem;
import support.Untimed;
import workbench.ToolException;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Result.Case;
import workbench.judge.Skip;
import workbench.problem.CaseFolder;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.spec.SpecRunner;

/** Runs each solution, as a real process, on each case in {@code testdata}. */
@Tag(OneProblem.EACH_PROBLEM)
class TestdataTest {
    /** JUnit closes the stream of a problem's tests, which ends its Spec's JVM. */
    @TestFactory
    Stream<DynamicNode> cases() throws IOException {
        List<Skip> skips = new ArrayList<>();
        return Checkout.chosenProblems().stream()
                .<DynamicNode>map(problem -> {
                    try {
                        Optional<Skip> skip = Checkout.skip(problem);
                        skip.ifPresent(skips::add);
                        return skip.isPresent()
                                ? dynamicTest(
                                        problem.name(), () -> abort(skip.get().toString()))
                                : dynamicContainer(problem.name(), casesOf(problem));
                    } catch (IOException | ToolException e) {
                        return dynamicTest(problem.name(), () -> {
                            throw new AssertionError(e.getMessage() + Checkout.howToSkip(problem), e);
                        });
                    }
                })
                .onClose(() -> {
                    if (!skips.isEmpty()) {
                        System.out.println("Problems: " + Skip.summary(skips));
                    }
                });
    }

    private static Stream<DynamicTest> casesOf(Problem problem) throws IOException {
        problem.requireJudgeable();
        CaseFolder folder = problem.caseFolder();
        problem.warnings().forEach(System.err::println);
        if (folder.cases().isEmpty() || !mayHaveChecker(problem)) {
            return tests(problem, folder, Optional.empty());
        }
        Scratch scratch = Scratch.create();
        SpecRunner spec = new SpecRunner(problem, Untimed.BUDGETS, scratch);
        return tests(problem, folder, spec.checker()).onClose(spec::close).onClose(scratch::close);
    }

    /** Looks at what Maven compiled, without running it, and so spares most problems a run of the compiler. */
    private static boolean mayHaveChecker(Problem problem) {
        try {
            Class<?> spec = Class.forName(problem.name() + ".Spec", false, TestdataTest.class.getClassLoader());
            return spec.getMethod("checker").getDeclaringClass() != ProblemSpec.class;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    private static Stream<DynamicTest> tests(Problem problem, CaseFolder folder, Optional<Checker> checker)
            throws IOException {
        Grader grader = new Grader(Untimed.settings(problem), checker);
        List<DynamicTest> tests = new ArrayList<>();
        for (MainClass main : MainClass.of(problem)) {
            for (StoredCase stored : folder.cases()) {
                String name = main + " on " + Checkout.REPOSITORY.testdata().relativize(stored.inputFile());
                tests.add(dynamicTest(name, () -> check(name, main, Case.of(stored), grader)));
            }
        }
        return tests.stream();
    }

    private static void check(String name, MainClass main, Case test, Grader grader) throws Exception {

        Run run = Runner.run(main.program(), test.input(), Limits.GENEROUS);
        Outcome outcome = grader.grade(test, run);
        assertThat(outcome.accepted())
                .withFailMessage(
                        "%s: %s, %s%n%.2000s%s",
                        name, outcome.verdict(), outcome.reason(), run.errors(), Checkout.howToSkip(main.problem()))
                .isTrue();
    }
}
