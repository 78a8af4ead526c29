package workbench.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import workbench.ToolException;
import workbench.judge.Result.Case;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Run;
import workbench.process.StackTrace;

/**
 * How a solution or a brute force does on the stored cases that have an answer. The shortest case comes first, and a case
 * runs only when a question needs it.
 */
final class TrackRecord {
    private static final int SHORTEST = 3;

    /** Gives generated cases with an answer. A sample may be missing, or may end in another way than generated inputs do. */
    interface StandIns {
        List<Case> find() throws IOException, InterruptedException;
    }

    private final Problem problem;
    private final Grader grader;
    private final Judge.Trial trial;
    private final StandIns standIns;
    private final List<Result> shortest = new ArrayList<>();
    /** The traces that came with a right answer. */
    private final Set<StackTrace.Origin> harmless = new HashSet<>();

    private Optional<Iterator<StoredCase>> untried = Optional.empty();
    private boolean hasTriedStandIns;
    private int timeOuts;

    TrackRecord(Problem problem, Grader grader, Judge.Trial trial, StandIns standIns) {
        this.problem = problem;
        this.grader = grader;
        this.trial = trial;
        this.standIns = standIns;
    }

    /** The result of a run. If the case has an answer, the output decides, so no trace needs an excuse. */
    Result grade(Case test, Run run) throws IOException, InterruptedException {
        Run graded = test.expected().isPresent() ? run : excusedWithoutAnswer(run);
        return new Result(test, graded, grader.grade(test, graded));
    }

    /** Many programs read until an exception, which is printed or ends a thread. That is no crash if it also came with a right answer. */
    Run excused(Run run) throws IOException, InterruptedException {
        Run excused = harmless.isEmpty() ? run : run.excusing(harmless);
        while (excused.ending().crashedWithExitCodeZero() && tryNext()) {
            excused = run.excusing(harmless);
        }
        return excused;
    }

    /** Here the excuse decides the verdict, so the stand-ins may give it too. */
    Run excusedWithoutAnswer(Run run) throws IOException, InterruptedException {
        Run excused = excused(run);
        return excused.ending().crashedWithExitCodeZero() && tryStandIns() ? run.excusing(harmless) : excused;
    }

    /** Of the shortest cases, those on which the program finished. */
    List<Result> finishedOfShortest() throws IOException, InterruptedException {
        boolean hasMore = true;
        while (hasMore && needsMore()) {
            hasMore = tryNext();
        }
        return shortest.stream()
                .filter(result -> result.run().excusing(harmless).ending().isFinished())
                .toList();
    }

    /** Even an empty {@code main} gets an empty answer right, so such a case is not one of the three. */
    private boolean needsMore() {
        return shortest.stream().map(Result::test).filter(Case::needsOutput).count() < SHORTEST;
    }

    private boolean tryNext() throws IOException, InterruptedException {
        if (untried.isEmpty()) {
            untried = Optional.of(problem.readableCases().cases().stream()
                    .filter(StoredCase::hasAnswer)
                    .sorted(Comparator.comparing(
                            stored -> stored.inputFile().toFile().length()))
                    .iterator());
        }
        if (!untried.get().hasNext() || timeOuts == Judge.MAX_TIME_OUTS) {
            return false;
        }
        Optional<Case> test = usable(untried.get().next());
        if (test.isPresent()) {
            note(resultOf(test.get()));
        }
        return true;
    }

    /** A program whose samples pass with no trace does not read until an exception, so no generated case excuses it. */
    private boolean tryStandIns() throws IOException, InterruptedException {
        boolean hasSample = shortest.stream().map(Result::test).anyMatch(Case::needsOutput);
        if (hasTriedStandIns || (hasSample && harmless.isEmpty())) {
            return false;
        }
        hasTriedStandIns = true;
        List<Case> cases = standIns.find();
        if (cases.isEmpty()) {
            return false;
        }
        Result first = resultOf(cases.get(0));
        Set<StackTrace.Origin> excused = new HashSet<>(vouches(first) ? tracesOf(first) : Set.of());
        // The smallest input often gets a right answer by luck. So a doubtful trace must come on the other cases too.
        Predicate<StackTrace.Origin> isDoubtful = trace -> hasSample || trace.isIndexError();
        for (int i = 1; i < cases.size() && excused.stream().anyMatch(isDoubtful); i++) {
            Set<StackTrace.Origin> shown = tracesOf(resultOf(cases.get(i)));
            excused.removeIf(isDoubtful.and(trace -> !shown.contains(trace)));
        }
        return harmless.addAll(excused);
    }

    private Result resultOf(Case test) throws IOException, InterruptedException {
        Run run = trial.run(test);
        return new Result(test, run, grader.grade(test, run));
    }

    /** A case that cannot be read proves nothing. Neither does a case that was saved with only a checker. */
    private Optional<Case> usable(StoredCase stored) {
        try {
            return Optional.of(Case.of(stored)).filter(test -> grader.checker().isEmpty() || test.needsOutput());
        } catch (ToolException e) {
            return Optional.empty();
        }
    }

    private void note(Result result) {
        if (vouches(result)) {
            harmless.addAll(tracesOf(result));
        }
        timeOuts += result.outcome().verdict() == Verdict.TLE ? 1 : 0;
        if (needsMore()) {
            shortest.add(result);
        }
    }

    /** A program that crashes at once prints nothing, so an empty answer does not show that a trace is harmless. */
    private static boolean vouches(Result result) {
        Verdict verdict = result.outcome().verdict();
        return (verdict == Verdict.AC || verdict == Verdict.PE) && result.test().needsOutput();
    }

    private static Set<StackTrace.Origin> tracesOf(Result result) {
        return StackTrace.originsIn(result.run().errors());
    }
}
