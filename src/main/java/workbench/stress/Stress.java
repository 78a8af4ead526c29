package workbench.stress;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import kit.ProblemSpec;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Settings;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;

/** Searches for a small input on which a solution fails. A worker finds suspects; only a fresh JVM convicts. */
public final class Stress implements Closeable {
    /** After this long the worker gives up, and a fresh JVM with the real limit decides. */
    private static final Duration SUSPECT_TIME = Duration.ofSeconds(1);
    /** Each step in shrinking a time-out costs the whole wait. */
    private static final Duration SHRINKING_TIME_OUT = Duration.ofMillis(300);

    private static final Duration SHRINKING_BUDGET = Duration.ofSeconds(10);

    /** A failure, as a fresh JVM showed it. */
    public record Counterexample(String input, String expected, String actual, Outcome outcome) {}

    /**
     * How a search ended.
     *
     * @param cases how many were tried, the first that failed included
     * @param falseAlarms how many failed in the worker alone
     */
    public record Result(long cases, long falseAlarms, Optional<Counterexample> counterexample) {}

    private final ProblemSpec spec;
    private final Submission submission;
    private final Grader grader;
    private final Worker worker;

    public Stress(ProblemSpec spec, Settings settings, Submission submission, Scratch scratch) throws IOException {
        this.spec = spec;
        this.submission = submission;
        grader = new Grader(settings, spec.checker());
        worker = new Worker(submission, scratch);
    }

    /** Tries cases until one fails or {@code goOn}, which is told how many have passed, says no. */
    public Result search(long seed, LongPredicate goOn) throws IOException, InterruptedException {
        Drafts drafts = new Drafts(spec, seed);
        long cases = 0;
        long falseAlarms = 0;
        while (goOn.test(cases)) {
            Draft draft = drafts.next();
            cases++;
            if (suspect(draft.input, SUSPECT_TIME) != Verdict.AC) {
                Optional<Counterexample> found = confirm(draft.input);
                if (found.isPresent()) {
                    return new Result(cases, falseAlarms, Optional.of(shrink(draft, found.get())));
                }
                falseAlarms++;
            }
        }
        return new Result(cases, falseAlarms, Optional.empty());
    }

    private Counterexample shrink(Draft draft, Counterexample found) throws IOException, InterruptedException {
        boolean timedOut = found.outcome.verdict() == Verdict.TLE;
        Shrinker.Trial trial = input -> {
            Verdict verdict = suspect(input, timedOut ? SHRINKING_TIME_OUT : SUSPECT_TIME);
            return verdict != Verdict.AC && (timedOut || verdict != Verdict.TLE);
        };
        String smallest = Shrinker.shrink(spec, draft, trial, SHRINKING_BUDGET).input;
        return smallest.equals(found.input) ? found : confirm(smallest).orElse(found);
    }

    private Verdict suspect(String input, Duration patience) throws IOException, InterruptedException {
        Run run = worker.run(
                input,
                Collections.min(List.of(patience, grader.settings().limits().time())));
        return grader.grade(input, spec.bruteForce(input), run).verdict();
    }

    private Optional<Counterexample> confirm(String input) throws IOException, InterruptedException {
        String expected = spec.bruteForce(input);
        Run run = Runner.run(submission.program(), input, grader.settings().limits());
        Outcome outcome = grader.grade(input, expected, run);
        return outcome.accepted()
                ? Optional.empty()
                : Optional.of(new Counterexample(input, expected, run.output(), outcome));
    }

    @Override
    public void close() {
        worker.close();
    }
}
