package workbench.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import workbench.judge.Result.Case;
import workbench.problem.Problem;
import workbench.process.Ending;
import workbench.process.Patience;
import workbench.process.Run;
import workbench.process.StackTrace;
import workbench.spec.Answers;
import workbench.spec.Fault;
import workbench.spec.Generator;

/** Tells what a brute force's runs mean, and what the stored cases show of it. A call may throw a {@link Fault}. */
public final class BruteForce {
    private static final int STAND_INS = 5;

    private final Answers answers;
    private final Duration timeLimit;
    private final SpareCases spareCases;
    private final TrackRecord record;
    private final Set<Answer.Kind> heard = EnumSet.noneOf(Answer.Kind.class);
    private Patience forStoredCases = Patience.endless();
    private boolean hasPrinted;
    private boolean hasTriedSpareInputs;

    /** A stored case that needs an output, and got none. */
    private Optional<Case> leftEmpty = Optional.empty();

    public BruteForce(Problem problem, Answers answers, Generator generator) {
        this.answers = answers;
        timeLimit = answers.spec().budgets.judging();
        Duration brief = timeLimit.dividedBy(2);
        spareCases = new SpareCases(generator.spareInputs(), input -> answerOf(answers.forSearching(input)), brief);
        Grader grader = new Grader(problem.settings(), answers.spec().checker(), false);
        record = new TrackRecord(problem, grader, this::tryStored, List::of);
    }

    /** A stored case may be larger than the brute force was written for, so a crash or a decline there is no fault. */
    private Run tryStored(Case test) throws IOException, InterruptedException {
        try {
            Run run = forStoredCases.waitFor(Answers.ROLE, () -> answers.forJudging(test.input(), timeLimit));
            return StackTrace.showsDecline(run.errors()) ? Run.failed(Ending.Kind.CRASHED) : run;
        } catch (Fault e) {
            return Run.failed(e.ending);
        } catch (Patience.RanOut e) {
            return Run.failed(Ending.Kind.OVER_TIME);
        }
    }

    /** Sets the time for all stored cases together. After it, a case proves nothing, as after any time-out. */
    public void hurry(Duration time) {
        forStoredCases = new Patience(time);
    }

    public Answer answerForJudging(String input, Duration budget) throws IOException, InterruptedException {
        return hear(answers.exists() ? answerOf(answers.forJudging(input, budget)) : withoutBruteForce());
    }

    /** A second answer, if the brute force is a program. Such a program may behave in another way in a fresh JVM. */
    public Optional<String> answerAgain(String input) throws IOException, InterruptedException {
        return answers.file().isPresent() ? answerForJudging(input, timeLimit).expected() : Optional.empty();
    }

    public Answer answerForSearching(String input) throws IOException, InterruptedException {
        return hear(answers.exists() ? answerOf(answers.forSearching(input)) : withoutBruteForce());
    }

    private Answer withoutBruteForce() {
        return answers.canCheck()
                ? new Answer(Answer.Kind.LEFT_TO_THE_CHECKER, Optional.of(""))
                : Answer.none(Answer.Kind.NO_BRUTE_FORCE);
    }

    /** The input may be far larger than the brute force was written for, so a full stack is a lack of memory too. */
    private Answer answerOf(Run run) throws IOException, InterruptedException {
        if (StackTrace.showsDecline(run.errors())) {
            return Answer.none(Answer.Kind.DECLINED);
        }
        Ending ending = record.excused(run).ending();
        if (ending.hasOverflowedStack()) {
            return Answer.none(Answer.Kind.GAVE_UP);
        }
        hasPrinted |= ending.isFinished() && !run.output().isBlank();
        return switch (ending.kind()) {
            case FINISHED -> new Answer(Answer.Kind.GIVEN, Optional.of(run.output()));
            case OVER_TIME, OVER_MEMORY -> Answer.none(Answer.Kind.GAVE_UP);
            case CRASHED, OVER_OUTPUT -> throw answers.fault(ending, timeLimit, "");
        };
    }

    private Answer hear(Answer answer) throws IOException, InterruptedException {
        Answer meant = answer.isEmptyOutput() && !isWritten() ? Answer.none(Answer.Kind.UNWRITTEN) : answer;
        heard.add(meant.kind());
        return meant;
    }

    private boolean isWritten() throws IOException, InterruptedException {
        List<Result> tried = record.finishedOfShortest();
        leftEmpty =
                tried.stream().filter(BruteForce::isLeftEmpty).map(Result::test).findFirst();
        hasPrinted |= tried.stream().anyMatch(result -> !result.run().output().isBlank());
        // The smallest input comes first, and is the most likely to have an empty answer. So other inputs must tell.
        if (leftEmpty.isEmpty() && !hasTriedSpareInputs) {
            hasTriedSpareInputs = true;
            spareCases.until(found -> hasPrinted);
        }
        return leftEmpty.isEmpty() && hasPrinted;
    }

    private static boolean isLeftEmpty(Result stored) {
        return stored.run().output().isBlank() && stored.test().needsOutput();
    }

    /** A few generated cases whose answers are not empty. */
    List<Case> standIns() throws IOException, InterruptedException {
        return answers.exists()
                ? printing(spareCases.brieflyUntil(found -> printing(found).size() == STAND_INS))
                : List.of();
    }

    private static List<Case> printing(List<Case> cases) {
        return cases.stream().filter(Case::needsOutput).toList();
    }

    /** Runs the shortest stored cases, each only once. Returns the results of those that the brute force has answered. */
    List<Result> runShortestStored() throws IOException, InterruptedException {
        return answers.exists()
                ? record.finishedOfShortest().stream()
                        .filter(result -> !isLeftEmpty(result))
                        .toList()
                : List.of();
    }

    /** What to tell the user if a silence was taken for no answer. */
    public Optional<String> silence() {
        if (!heard.contains(Answer.Kind.UNWRITTEN)) {
            return Optional.empty();
        }
        String start = answers.shownPath() + ": the brute force printed nothing";
        if (!hasPrinted) {
            return Optional.of(start + ", so it has checked no case. An empty output counts as an answer only if it"
                    + " prints something for a sample or a generated input.");
        }
        return leftEmpty.map(test -> start + " on the stored case " + Visible.text(test.name())
                + ", so no empty output of it counts as an answer. " + Blame.HOW_TO_DECLINE);
    }

    public String shownPath() {
        return answers.shownPath();
    }

    /** Why some generated inputs had no answer. */
    public String whyNoAnswers() {
        return heard.stream()
                .filter(kind -> kind != Answer.Kind.GIVEN)
                .map(kind -> kind.description)
                .collect(Collectors.joining(", or "));
    }
}
