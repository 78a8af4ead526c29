package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.Checker;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;
import support.Checkout;
import support.MainClass;
import support.Untimed;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.Grader;
import workbench.judge.Judge;
import workbench.judge.Outcome;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.spec.SpecRunner;
import workbench.spec.TimeBudgets;

/** The tests of one problem: a real process for each stored case, and then the cases of its Spec. */
record ProblemCases(Problem problem) {
    private static final int SEEDED_CASES = 300;

    /** JUnit closes the stream, which ends the Spec's JVM. */
    Stream<DynamicTest> tests() throws IOException {
        problem.requireJudgeable();
        problem.warnings().forEach(System.err::println);
        List<StoredCase> stored = problem.caseFolder().cases();
        if (Checkout.isShipped(problem)) {
            // Its ShippedTest runs the cases of its Spec.
            return ofStored(
                    stored, Checkout.spec(Integer.parseInt(problem.id().text())).checker())
                    .stream();
        }
        Scratch scratch = Scratch.create();
        SpecRunner spec = new SpecRunner(problem, TimeBudgets.USUAL, scratch);
        List<DynamicTest> tests = ofStored(stored, spec.checker());
        boolean hasAnswers = stored.stream().anyMatch(StoredCase::hasAnswer);
        if (spec.hasGenerator() || !spec.fixedNames().isEmpty() || stored.isEmpty()) {
            tests.add(test(
                    problem, problem.name() + ".Main on its Spec", () -> checkSpecCases(spec, stored.size(), scratch)));
        }
        if (!hasAnswers && !spec.hasCheckedCases() && !stored.isEmpty() && Checkout.NAMED.isPresent()) {
            tests.add(test(problem, problem.name(), () -> fail("no case has an answer to check")));
        }
        return tests.stream().onClose(scratch::close);
    }

    /** A failure says which test it is, and how to set the problem aside. */
    static DynamicTest test(Problem problem, String name, Executable body) {
        return DynamicTest.dynamicTest(name, () -> {
            try {
                body.execute();
            } catch (AssertionError | CompileException | ToolException e) {
                throw new AssertionError(
                        "%s: %s%nTo set this problem aside, add solved=false to %s"
                                .formatted(name, e.getMessage(), Checkout.REPOSITORY.show(problem.settingsFile())),
                        e);
            }
        });
    }

    private List<DynamicTest> ofStored(List<StoredCase> cases, Optional<Checker> checker) {
        Grader grader = new Grader(Untimed.settings(problem), checker);
        List<DynamicTest> tests = new ArrayList<>();
        for (MainClass main : MainClass.of(problem)) {
            for (StoredCase stored : cases) {
                String name = main + " on " + Checkout.REPOSITORY.testdata().relativize(stored.inputFile());
                tests.add(test(problem, name, () -> check(main, Result.Case.of(stored), grader)));
            }
        }
        return tests;
    }

    private static void check(MainClass main, Result.Case test, Grader grader) throws Exception {
        Run run = Runner.run(main.program(), test.input(), Limits.GENEROUS);
        Outcome outcome = grader.grade(test, run);
        if (outcome.needsExplaining()) {
            fail(Untimed.describe(new Result(test, run, outcome)));
        } else if (!outcome.accepted()) {
            System.out.println(main + " ran on " + test.name() + ", but that case has no answer to check.");
            abort("the answer was not checked");
        }
    }

    /** The judge numbers the stored cases first, and those have already run. */
    private void checkSpecCases(SpecRunner spec, int storedCount, Scratch scratch) throws Exception {
        Judge judge = new Judge(problem, Untimed.settings(problem), spec);
        List<Integer> all = judge.select(Optional.empty());
        Submission submission = Submission.of(new MainClass(problem, "Main").solution(), scratch);
        Judge.Summary summary = Untimed.judge(judge, submission, all.subList(storedCount, all.size()));
        if (spec.hasGenerator()) {
            assertThat(Untimed.search(spec, submission, SEEDED_CASES, scratch)
                            .counterexample()
                            .map(Untimed::describe))
                    .isEmpty();
        }
        assertThat(storedCount + summary.count(Verdict.AC))
                .withFailMessage("no answer was checked")
                .isPositive();
        assumeFalse(summary.count(Verdict.UNCHECKED) > 0, "some answers were not checked");
    }
}
