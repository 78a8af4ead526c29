package problems;

import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;
import support.Checkout;
import support.MainClass;
import support.Untimed;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.BruteForce;
import workbench.judge.Outcome;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Skip;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.SpecRunner;
import workbench.spec.TimeBudgets;

/** The tests of one problem: a real process for each stored case, and then one JVM for the cases of its Spec. */
final class ProblemCases {

    private final Problem problem;
    private final Consumer<Skip> onSkip;
    private final MainClass main;
    private boolean hasVerdict;
    private boolean hasTimedOut;
    private String whyNoAnswers = "the Spec's cases did not run";

    ProblemCases(Problem problem, Consumer<Skip> onSkip) {
        this.problem = problem;
        this.onSkip = onSkip;
        main = new MainClass(problem, "Main");
    }

    /** These tests must run in order. Closing the stream ends the Spec's JVM. */
    Stream<DynamicTest> tests() throws IOException {
        problem.requireJudgeable();
        problem.warnings().forEach(System.err::println);
        List<StoredCase> stored = problem.caseFolder().cases();

        Scratch scratch = Scratch.create();
        Answers answers = Untimed.answers(main.solution(), TimeBudgets.USUAL, scratch);
        SpecRunner spec = answers.spec();
        List<DynamicTest> tests = ofStored(stored, answers, scratch);
        if (spec.hasGenerator() || !spec.fixedNames().isEmpty() || stored.isEmpty()) {
            tests.add(caseTest(
                    problem.name() + ".Main on its Spec", () -> checkSpecCases(answers, stored.size(), scratch)));
        }
        if (stored.stream().noneMatch(StoredCase::hasAnswer)) {
            tests.add(test(problem, problem.name() + " has a checked answer", () -> requireVerdict(answers)));
        }
        return tests.stream().onClose(scratch::close);
    }

    private void requireVerdict(Answers answers) {
        if (hasVerdict) {
            return;
        }
        String why = "no answer was checked: no stored case has an answer, and "
                + answers.spec().whyNoCases().orElse(whyNoAnswers);
        if (Checkout.NAMED.isPresent()) {
            fail(why);
        }
        onSkip.accept(Skip.NOT_CHECKED);
        abort(why);
    }

    /** A test that fails has given a verdict, so its problem does not count as skipped. */
    private DynamicTest caseTest(String name, Executable body) {
        return test(problem, name, () -> {
            assumeFalse(hasTimedOut, "an earlier case did not end, and this case would take a minute too");
            try {
                body.execute();
            } catch (AssertionError | CompileException | ToolException e) {
                hasVerdict = true;
                throw e;
            }
        });
    }

    /** A failure says which test it is, and how to set the problem aside. */
    static DynamicTest test(Problem problem, String name, Executable body) {
        return DynamicTest.dynamicTest(name, () -> {
            try {
                body.execute();
            } catch (AssertionError | CompileException | ToolException e) {
                throw new AssertionError(
                        "%s: %s%nTo set this problem aside, add solved=false to %s"
                                .formatted(name, describe(e), Checkout.REPOSITORY.show(problem.settingsFile())),
                        e);
            }
        });
    }

    private static String describe(Throwable error) {
        List<String> trace = error instanceof ToolException fault ? fault.trace() : List.of();
        return Stream.concat(Stream.of(error.getMessage()), trace.stream())
                .collect(Collectors.joining(System.lineSeparator()));
    }

    /** These cases run the class that Maven has compiled, so they need no bundle. */
    private List<DynamicTest> ofStored(List<StoredCase> cases, Answers answers, Scratch scratch) {
        BruteForce bruteForce = Untimed.bruteForce(main.solution(), answers, scratch);
        Referee referee =
                new Referee(problem, test -> main.run(test.input()), answers, bruteForce, Untimed.settings(problem));
        List<DynamicTest> tests = new ArrayList<>();
        for (StoredCase stored : cases) {
            String name = main + " on " + Checkout.REPOSITORY.testdata().relativize(stored.inputFile());
            tests.add(caseTest(name, () -> check(Result.Case.of(stored), referee)));
        }
        return tests;
    }

    private void check(Result.Case test, Referee referee) throws Exception {
        Result result = referee.judge(test, referee.runSolution(test));
        Outcome outcome = result.outcome();
        hasTimedOut = outcome.verdict() == Verdict.TLE;
        if (outcome.needsExplaining()) {
            fail(Untimed.describe(result));
        } else if (!outcome.accepted()) {
            System.out.println(main + " ran on " + test.name() + ", but that case has no answer to check.");
            abort("the answer was not checked");
        }
    }

    private void checkSpecCases(Answers answers, int storedCount, Scratch scratch) throws Exception {
        Submission submission = Submission.of(main.solution(), scratch).withFlags(Untimed.room(problem));
        SpecCases cases = new SpecCases(submission, answers, scratch);
        cases.run(storedCount);
        hasVerdict |= cases.hasCheckedAny();
        whyNoAnswers = cases.whyNoAnswers();
        if (!cases.hasCheckedAll()) {
            // Maven shows only a count of the skipped tests.
            String why = "some answers were not checked, because " + whyNoAnswers;
            System.out.println("Problem " + problem.id() + ": " + why + ".");
            abort(why);
        }
    }
}
