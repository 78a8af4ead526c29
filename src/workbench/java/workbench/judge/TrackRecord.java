package workbench.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /** Gives a generated case with an answer. A sample may be missing, or may end in another way than generated inputs do. */
    interface StandIn {
        Optional<Case> find() throws IOException, InterruptedException;
    }

    private final Problem problem;
    private final Grader grader;
    private final Judge.Trial trial;
    private final StandIn standIn;
    private final List<Result> shortest = new ArrayList<>();
    /** The traces that came with a right answer. */
    private final Set<StackTrace.Origin> harmless = new HashSet<>();

    private Optional<Iterator<StoredCase>> untried = Optional.empty();
    private boolean hasTriedStandIn;
    private int timeOuts;

    TrackRecord(Problem problem, Grader grader, Judge.Trial trial) {
        this(problem, grader, trial, Optional::empty);
    }

    TrackRecord(Problem problem, Grader grader, Judge.Trial trial, StandIn standIn) {
        this.problem = problem;
        this.grader = grader;
        this.trial = trial;
        this.standIn = standIn;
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

    /** Here the excuse decides the verdict, so the stand-in may give it too. */
    Run excusedWithoutAnswer(Run run) throws IOException, InterruptedException {
        Run excused = excused(run);
        return excused.ending().crashedWithExitCodeZero() && tryStandIn() ? run.excusing(harmless) : excused;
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
        return shortest.stream().filter(TrackRecord::needsOutput).count() < SHORTEST;
    }

    static boolean needsOutput(Result stored) {
        return !stored.test().expected().orElseThrow().isBlank();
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
        tryIfPresent(usable(untried.get().next()));
        return true;
    }

    private boolean tryStandIn() throws IOException, InterruptedException {
        if (hasTriedStandIn) {
            return false;
        }
        hasTriedStandIn = true;
        return tryIfPresent(standIn.find());
    }

    private boolean tryIfPresent(Optional<Case> test) throws IOException, InterruptedException {
        if (test.isPresent()) {
            Run run = trial.run(test.get());
            note(new Result(test.get(), run, grader.grade(test.get(), run)));
        }
        return test.isPresent();
    }

    /** A case that cannot be read proves nothing. Neither does a case that was saved with only a checker. */
    private Optional<Case> usable(StoredCase stored) {
        try {
            return Optional.of(Case.of(stored))
                    .filter(test -> grader.checker().isEmpty()
                            || !test.expected().orElseThrow().isBlank());
        } catch (ToolException e) {
            return Optional.empty();
        }
    }

    /** A program that crashes at once prints nothing, so an empty answer does not show that a trace is harmless. */
    private void note(Result result) {
        Verdict verdict = result.outcome().verdict();
        if ((verdict == Verdict.AC || verdict == Verdict.PE) && needsOutput(result)) {
            harmless.addAll(StackTrace.originsIn(result.run().errors()));
        }
        timeOuts += verdict == Verdict.TLE ? 1 : 0;
        if (needsMore()) {
            shortest.add(result);
        }
    }
}
