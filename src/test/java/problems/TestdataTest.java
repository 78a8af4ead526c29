package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kit.ProblemSpec;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import support.Checkout;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.process.Runner;

/** Runs each Main, as a real process, on each case in {@code testdata}. {@code -Dproblem=1780} picks one problem. */
class TestdataTest {
    @TestFactory
    List<DynamicTest> cases() throws IOException {
        String only = System.getProperty("problem");
        List<DynamicTest> tests = new ArrayList<>();
        for (Problem problem :
                only == null ? Checkout.REPOSITORY.problems() : List.of(Checkout.REPOSITORY.problem(only))) {
            List<StoredCase> cases = problem.storedCases();
            if (cases.isEmpty()) {
                tests.add(dynamicTest(problem.name(), () -> abort("no cases in " + problem.dataFolder())));
            }
            for (StoredCase stored : cases) {
                String name = problem.name() + "/" + stored.inputFile().getFileName();
                tests.add(dynamicTest(name, () -> check(name, problem, stored)));
            }
        }
        return tests;
    }

    private static void check(String name, Problem problem, StoredCase stored) throws Exception {
        Grader grader = new Grader(problem.settings(), Checkout.spec(problem).flatMap(ProblemSpec::checker));
        String expected = stored.answer();
        Run run = Runner.run(Checkout.program(problem), stored.input(), Limits.GENEROUS);
        Outcome outcome = grader.grade(stored.input(), expected, run);
        assertThat(outcome.accepted())
                .withFailMessage("%s: %s, %s", name, outcome.verdict(), outcome.reason())
                .isTrue();
    }
}
