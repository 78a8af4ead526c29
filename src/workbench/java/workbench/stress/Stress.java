package workbench.stress;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import workbench.ToolException;
import workbench.judge.Grader;
import workbench.judge.Result;
import workbench.judge.Result.Case;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Run;
import workbench.process.Scratch;
import workbench.spec.ChoicePlan;
import workbench.spec.Draft;
import workbench.spec.Fault;
import workbench.spec.SpecRunner;

/** One search for a small input on which a solution fails. A worker finds suspects; only a fresh JVM convicts. */
public final class Stress implements Closeable {
    /** After this long the worker gives up, and a fresh JVM with the real limit decides. */
    private static final Duration SUSPECT_TIME = Duration.ofSeconds(1);
    /** Each step in shrinking a time-out costs the whole wait. */
    private static final Duration SHRINKING_TIME_OUT = Duration.ofMillis(300);
    /** A brute force that misses its budget this often, with nothing checked yet, answers no input at all. */
    private static final int MAX_SKIPS_AT_START = 3;

    /**
     * How a search ended.
     *
     * @param cases how many were generated, the skipped ones and the first that failed included
     * @param skipped how many the brute force could not answer
     * @param falseAlarms how many failed in the worker alone
     * @param uncaught a case that passed though a thread of the solution crashed
     * @param shrinkingError the Spec's fault on some smaller input, which ended the shrinking
     */
    public record Findings(
            long cases,
            long skipped,
            long falseAlarms,
            Optional<Result> counterexample,
            Optional<Result> uncaught,
            Optional<ToolException> shrinkingError) {}

    private final SpecRunner spec;
    private final Submission submission;
    private final long seed;
    private final Grader grader;
    private final Worker worker;
    private long cases;
    private long skipped;
    private long falseAlarms;
    private Optional<Result> uncaught = Optional.empty();
    private Optional<ToolException> shrinkingError = Optional.empty();
    /** What the Spec was last given, for the report if it fails. */
    private Optional<String> currentInput = Optional.empty();

    public Stress(SpecRunner spec, Settings settings, Submission submission, long seed, Scratch scratch)
            throws IOException {
        this.spec = spec;
        this.submission = submission;
        this.seed = seed;
        grader = new Grader(settings, spec.checker());
        worker = new Worker(submission, scratch);
    }

    /** Tries cases until one fails or {@code goOn}, which is told how many there have been, says no. */
    public Findings search(LongPredicate goOn) throws IOException, InterruptedException {
        GrowingInputs inputs = new GrowingInputs(this::generate, seed);
        Optional<Result> found = Optional.empty();
        try {
            while (found.isEmpty() && (skipped < cases || skipped < MAX_SKIPS_AT_START) && goOn.test(cases)) {
                cases++;
                Draft draft = inputs.next();
                Case test = solve(draft.input);
                if (test.expected().isEmpty()) {
                    skipped++;
                    inputs.stayBelow(draft);
                } else {
                    found = attempt(test);
                }
                if (found.isPresent()) {
                    found = Optional.of(shrink(draft, found.get()));
                }
            }
        } catch (Fault e) {
            throw blame(e);
        }
        if (skipped == cases) {
            throw new ToolException("no case was checked: the brute force needs over "
                    + spec.budgets().searching().toMillis()
                    + " ms, or too much memory, even for the smallest inputs (seed " + seed + ")");
        }
        return new Findings(cases, skipped, falseAlarms, found, uncaught, shrinkingError);
    }

    private Optional<Result> attempt(Case test) throws IOException, InterruptedException {
        Run run = worker.run(test.input(), atMost(SUSPECT_TIME), true);
        boolean suspect = !grader.grade(test, run).accepted();
        if (!suspect && (run.errors().isEmpty() || uncaught.isPresent())) {
            return Optional.empty();
        }
        Result result = inFreshJvm(test);
        if (!result.outcome().accepted()) {
            return Optional.of(result);
        }
        falseAlarms += suspect ? 1 : 0;
        uncaught = uncaught.or(
                () -> Optional.of(result).filter(passed -> passed.run().errors().contains(Run.UNCAUGHT)));
        return Optional.empty();
    }

    private Result shrink(Draft draft, Result found) throws IOException, InterruptedException {
        boolean timedOut = found.outcome().verdict() == Verdict.TLE;
        Shrinker shrinker = new Shrinker(this::generate, draft, input -> stillFails(input, timedOut));
        try {
            shrinker.shrink(spec.budgets().shrinking());
        } catch (Fault e) {
            shrinkingError = Optional.of(blame(e));
        }
        if (shrinker.best().input.equals(draft.input)) {
            return found;
        }
        Result smaller = inFreshJvm(solve(shrinker.best().input));
        return smaller.outcome().verdict().isFailure() ? smaller : found;
    }

    private boolean stillFails(String input, boolean timedOut) throws IOException {
        Case test = solve(input);
        if (test.expected().isEmpty()) {
            return false;
        }
        Run run = worker.run(input, atMost(timedOut ? SHRINKING_TIME_OUT : SUSPECT_TIME), !timedOut);
        Verdict verdict = grader.grade(test, run).verdict();
        return verdict.isFailure() && (timedOut || verdict != Verdict.TLE);
    }

    private Result inFreshJvm(Case test) throws IOException, InterruptedException {
        Run run = submission.run(test.input(), grader.settings().limits());
        return new Result(test, run, grader.grade(test, run));
    }

    private Draft generate(long[] prefix, ChoicePlan rest) {
        currentInput = Optional.empty();
        return spec.generate(prefix, rest);
    }

    private Case solve(String input) {
        currentInput = Optional.of(input);
        return Case.generated("stress", input, spec.answer(input, spec.budgets().searching()));
    }

    private Duration atMost(Duration wait) {
        return Collections.min(List.of(wait, grader.settings().limits().time()));
    }

    private ToolException blame(Fault fault) throws IOException {
        Problem problem = submission.solution().problem();
        String where = "case " + cases + " of seed " + seed;
        if (currentInput.isPresent()) {
            where += "; input: "
                    + problem.repository().show(problem.writeFailure("spec-fault", ".in", currentInput.get()));
        }
        return fault.on(where);
    }

    @Override
    public void close() {
        worker.close();
    }
}
