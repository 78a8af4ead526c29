package workbench.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import workbench.ToolException;
import workbench.judge.Result.Case;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Run;
import workbench.spec.Answers;
import workbench.spec.Fault;

/**
 * Decides between a solution and a brute force, for {@code judge}, {@code stress} and {@code mvn test}. It trusts the brute
 * force only as far as the stored cases and the checker allow. A call may throw a {@link Fault}.
 */
public final class Referee {
    /** What the shortest stored cases show of the brute force. Wrong spacing is no mistake, but then the solution gets no PE. */
    public record Audit(Optional<ToolException> mistake, boolean hasWrongSpacing) {}

    private final Answers answers;
    private final BruteForce bruteForce;
    private final Settings settings;
    private final Grader grader;
    private final SelfCheck selfCheck;
    private final Blame blame;
    private final Judge.Trial trial;
    private final TrackRecord solution;

    /** {@code trial} runs the solution in a fresh JVM. */
    public Referee(Problem problem, Judge.Trial trial, Answers answers, BruteForce bruteForce, Settings settings) {
        this.trial = trial;
        this.answers = answers;
        this.bruteForce = bruteForce;
        this.settings = settings;
        grader = new Grader(settings, answers.spec().checker(), !answers.exists());
        selfCheck = new SelfCheck(problem, answers.spec());
        blame = new Blame(problem, answers);
        solution = new TrackRecord(problem, grader, trial, bruteForce::standIns);
    }

    public Duration timeLimit() {
        return settings.limits().time();
    }

    /** In a fresh JVM, with the problem's limits. */
    public Run runSolution(Case test) throws IOException, InterruptedException {
        return trial.run(test);
    }

    /** A run of the solution, as finished if each trace that it printed also came with a right answer. */
    public Run excused(Case test, Run run) throws IOException, InterruptedException {
        return test.expected().isPresent() ? solution.excused(run) : solution.excusedWithoutAnswer(run);
    }

    /** What {@link #judge} would say if the brute force is right, and the checker is quick. */
    public Outcome guess(Case test, Run run) throws IOException, InterruptedException {
        Outcome outcome = withinTrust(test, grader.grade(test, run));
        return outcome.gap() == Outcome.Gap.NO_ANSWER
                ? withoutAnswer(selfCheck.quickly(test.input(), run.output()))
                : outcome;
    }

    /** If the two programs differ, and the brute force is shown to be wrong, this throws that error. */
    public Result judge(Case test, Run run) throws IOException, InterruptedException {
        Result result = compare(test, run);
        requireTrust(result);
        return result;
    }

    /** The first half of {@link #judge}. The result may rest on a wrong brute force. */
    public Result compare(Case test, Run run) throws IOException, InterruptedException {
        Result result = solution.grade(test, run);
        Outcome outcome = result.outcome();
        if (outcome.gap() == Outcome.Gap.NO_ANSWER) {
            outcome = selfCheck.fully(test.input(), run.output());
            outcome = withoutAnswer(test.stored().isPresent() ? outcome.withCheckerFaultAsRemark() : outcome);
        }
        return new Result(test, result.run(), withinTrust(test, outcome));
    }

    /** The second half of {@link #judge}. */
    public void requireTrust(Result result) throws IOException, InterruptedException {
        if (isDifference(result)) {
            Optional<ToolException> mistake = auditBruteForce().mistake();
            if (mistake.isEmpty()) {
                mistake = rejectionOfBruteForce(result);
            }
            if (mistake.isPresent()) {
                throw blame.showing(result, mistake.get());
            }
        }
    }

    private static Outcome withoutAnswer(Outcome ofSelfCheck) {
        return ofSelfCheck.needsExplaining()
                ? ofSelfCheck.withRemark("with no answer known, the checker's 'expected' was the solution's own output")
                : ofSelfCheck;
    }

    private Outcome withinTrust(Case test, Outcome outcome) throws IOException, InterruptedException {
        return outcome.verdict() == Verdict.PE
                        && test.stored().isEmpty()
                        && auditBruteForce().hasWrongSpacing()
                ? Outcome.ACCEPTED
                : outcome;
    }

    /** Whether the verdict rests on an answer of the brute force. */
    public boolean isDifference(Result result) {
        Verdict verdict = result.outcome().verdict();
        return isAnsweredByBruteForce(result.test()) && (verdict == Verdict.WA || verdict == Verdict.PE);
    }

    private boolean isAnsweredByBruteForce(Case test) {
        return answers.exists() && test.stored().isEmpty() && test.expected().isPresent();
    }

    /** The first call runs the brute force. */
    public Audit auditBruteForce() throws IOException, InterruptedException {
        List<Result> results = bruteForce.runShortestStored();
        return new Audit(
                results.stream().filter(this::isWrong).findFirst().map(blame::wrongOnStored),
                results.stream().anyMatch(result -> result.outcome().verdict() == Verdict.PE));
    }

    /** A checker may care for spacing, so the tokens are compared too. */
    private boolean isWrong(Result result) {
        String expected = result.test().expected().orElseThrow();
        return result.outcome().verdict() == Verdict.WA
                && Comparison.compare(expected, result.run().output(), settings.matching())
                                .verdict()
                        == Verdict.WA;
    }

    /** An answer that the checker rejects proves nothing. The WA stands only if the output fails against itself too. */
    private Optional<ToolException> rejectionOfBruteForce(Result difference) throws IOException {
        Case test = difference.test();
        Optional<String> reason = rejection(test.input(), test.expected().orElseThrow());
        return reason.isPresent()
                        && rejection(test.input(), difference.run().output()).isEmpty()
                ? reason.map(blame::rejected)
                : Optional.empty();
    }

    private Optional<String> rejection(String input, String output) throws IOException {
        return Optional.of(selfCheck.fully(input, output))
                .filter(outcome -> outcome.verdict() == Verdict.WA)
                .map(Outcome::reason);
    }

    /** Why a generated case must not be stored. With such an answer, a right solution would fail it. */
    public Optional<String> whyNotToSave(Case test) throws IOException, InterruptedException {
        if (test.expected().isEmpty()) {
            return Optional.of("no answer is known");
        } else if (!answers.exists()) {
            return Optional.empty();
        } else if (auditBruteForce().hasWrongSpacing() && !test.expected().get().isBlank()) {
            return Optional.of("the brute force's spacing is wrong on a stored case");
        }
        Outcome own = selfCheck.fully(test.input(), test.expected().get());
        if (own.checkerFault().isPresent()) {
            return Optional.of("the checker fails on the brute force's own output");
        }
        return own.verdict() == Verdict.WA
                ? Optional.of("the checker rejects the brute force's own output: " + own.reason())
                : Optional.empty();
    }

    /** What to add to a wrong answer on a generated input, where nothing tells which program is right. */
    public Optional<String> doubt(Result result) {
        if (restsOnSilence(result)) {
            return Optional.of(blame.doubtOfSilence());
        }
        return isDifference(result) ? Optional.of(blame.doubt()) : Optional.empty();
    }

    /** Whether only the brute force printed nothing, and that has failed the solution or the checker. */
    public boolean restsOnSilence(Result result) {
        return isAnsweredByBruteForce(result.test())
                && (isDifference(result) || result.outcome().checkerFault().isPresent())
                && result.test().expected().orElseThrow().isBlank()
                && !result.run().output().isBlank();
    }
}
