package workbench.stress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import workbench.ToolException;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Result;
import workbench.judge.Result.Case;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Run;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.Fault;
import workbench.spec.SpecRunner;
import workbench.worker.Worker;

/** One search for a small input on which a solution fails. A fresh JVM must confirm what the worker finds. */
public final class Stress {
    /** What to tell the user if a brute force has agreed with a solution that never printed anything. */
    public static final String NOTHING_COMPARED =
            "nothing was compared: the solution and the brute force printed nothing on every case; does a catch block hide a crash?";

    /** After this long the worker gives up, and a fresh JVM with the real limit decides. */
    private static final Duration SUSPECT_TIME = Duration.ofSeconds(1);
    /** Each step in shrinking a time-out costs the whole wait. */
    private static final Duration SHRINKING_TIME_OUT = Duration.ofMillis(300);
    /** The search gives up if the brute force is too slow for this many inputs before it has answered any. */
    private static final int MAX_SKIPS_AT_START = 3;

    /**
     * How a search ended.
     *
     * @param cases how many were generated, the skipped ones and the first that failed included
     * @param skipped how many the brute force could not answer
     * @param different how many of the inputs that were run differ
     * @param comparedNothing whether there is a brute force, but the solution printed only blanks on every case
     * @param crash a case that passed though the solution crashed
     * @param error the checker failed on the counterexample, or a fault on a smaller input ended the shrinking
     */
    public record Findings(
            long cases,
            long skipped,
            long different,
            boolean comparedNothing,
            Optional<Result> counterexample,
            Optional<Result> crash,
            Optional<ToolException> error) {
        public boolean ranNothing() {
            return skipped == cases;
        }
    }

    private final SpecRunner spec;
    private final Answers answers;
    private final Submission submission;
    private final long seed;
    private final Grader grader;
    private final Consumer<String> warnings;
    private final Scratch scratch;
    private final Set<Long> fingerprints = new HashSet<>();
    private Worker worker;
    private boolean workerHasG1;
    private long cases;
    private long skipped;
    private boolean printedAnything;
    private Case simplest;
    private Optional<Result> crash = Optional.empty();
    private Optional<ToolException> error = Optional.empty();
    /** What the brute force or the checker was last given, for the report if it fails. */
    private Optional<String> currentInput = Optional.empty();

    public Stress(
            Answers answers,
            Settings settings,
            Submission submission,
            long seed,
            Consumer<String> warnings,
            Scratch scratch)
            throws IOException {
        this.answers = answers;
        spec = answers.spec();
        this.submission = submission;
        this.seed = seed;
        this.warnings = warnings;
        this.scratch = scratch;
        grader = Grader.of(settings, answers);
        worker = workerFor(submission);
    }

    private Worker workerFor(Submission tested) throws IOException {
        return new Worker(
                tested.bundle().classes(),
                tested.program(),
                advice -> warnings.accept("the solution " + advice),
                scratch);
    }

    /** Tries cases until one fails or the budget is spent. */
    public Findings search(Inputs inputs, Budget budget) throws IOException, InterruptedException {
        Optional<Result> found = Optional.empty();
        try {
            for (double share = 0;
                    share < 1 && found.isEmpty() && (skipped < cases || skipped < MAX_SKIPS_AT_START);
                    share = budget.spent(cases)) {
                cases++;
                currentInput = Optional.empty();
                Case test = solve(inputs.next(share));
                if (isSkipped(test)) {
                    skipped++;
                    inputs.wasTooLarge();
                } else {
                    fingerprints.add(fingerprint(test.input()));
                    found = attempt(test);
                }
            }
            if (found.isPresent()) {
                found = Optional.of(shrink(inputs, found.get()));
            }
        } catch (Fault e) {
            throw blame(e);
        }
        boolean comparedNothing = answers.hasBruteForce() && !printedAnything;
        return new Findings(cases, skipped, fingerprints.size(), comparedNothing, found, crash, error);
    }

    /** Runs a given case as a search would: in the worker, and after a failure there in a fresh JVM. */
    public Run run(Case test) throws IOException, InterruptedException {
        Run run = worker.run(test.input(), atMost(SUSPECT_TIME), true);
        return grader.grade(test, run).needsExplaining()
                ? submission.run(test.input(), grader.settings().limits())
                : run;
    }

    private Optional<Result> attempt(Case test) throws IOException, InterruptedException {
        Run run = worker.run(test.input(), atMost(SUSPECT_TIME), true);
        boolean suspect = grader.grade(test, run).needsExplaining();
        if (!suspect && (run.ending().isFinished() || crash.isPresent())) {
            printedAnything |= !run.output().isBlank();
            return Optional.empty();
        }
        Result result = inFreshJvm(test);
        printedAnything |= !result.run().output().isBlank();
        if (result.outcome().needsExplaining()) {
            return Optional.of(result);
        }
        if (crash.isEmpty() && !result.run().ending().isFinished()) {
            crash = Optional.of(result);
        }
        return Optional.empty();
    }

    private Result shrink(Inputs inputs, Result found) throws IOException, InterruptedException {
        boolean timedOut = found.outcome().verdict() == Verdict.TLE;
        simplest = found.test();
        try {
            found.outcome().throwCheckerFault();
            currentInput = Optional.empty();
            inputs.simplify(input -> stillFails(input, timedOut), spec.budgets.shrinking());
        } catch (Fault e) {
            error = Optional.of(blame(e));
        }
        if (simplest.equals(found.test())) {
            return found;
        }
        Result smaller = inFreshJvm(simplest);
        return smaller.outcome().verdict().isFailure() ? smaller : found;
    }

    private boolean stillFails(String input, boolean timedOut) throws IOException, InterruptedException {
        Case test = solve(input);
        Duration wait = atMost(timedOut ? SHRINKING_TIME_OUT : SUSPECT_TIME);
        Outcome outcome = isSkipped(test) ? Outcome.UNCHECKED : grader.grade(test, worker.run(input, wait, !timedOut));
        outcome.throwCheckerFault();
        currentInput = Optional.empty();
        boolean fails = outcome.verdict().isFailure() && (timedOut || outcome.verdict() != Verdict.TLE);
        simplest = fails ? test : simplest;
        return fails;
    }

    private Result inFreshJvm(Case suspect) throws IOException, InterruptedException {
        Optional<String> expected = answers.file().isPresent() ? answers.forJudging(suspect.input()) : Optional.empty();
        Case test = Case.generated(suspect.name(), suspect.input(), expected.or(suspect::expected));
        Run run = submission.run(test.input(), grader.settings().limits());
        if (run.neededG1() && !workerHasG1) {
            // Otherwise the worker would run out of memory on every case.
            workerHasG1 = true;
            worker.stop();
            worker = workerFor(submission.withFlags(grader.settings().otherCollector()));
            warnings.accept(Submission.NEEDS_G1);
        }
        return new Result(test, run, grader.grade(test, run));
    }

    private Case solve(String input) throws IOException, InterruptedException {
        currentInput = Optional.of(input);
        return Case.generated("stress", input, answers.forSearching(input));
    }

    private boolean isSkipped(Case test) {
        return test.expected().isEmpty() && answers.canCheck();
    }

    /** A short stand-in for an input. Keeping the whole inputs would fill the memory. */
    public static long fingerprint(String input) {
        CRC32 checksum = new CRC32();
        checksum.update(input.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue() << 32 ^ input.hashCode();
    }

    private Duration atMost(Duration wait) {
        Duration limit = grader.settings().limits().time();
        return wait.compareTo(limit) < 0 ? wait : limit;
    }

    private ToolException blame(Fault fault) {
        Problem problem = submission.solution().problem();
        return fault.on("case " + cases + " of seed " + seed
                + currentInput
                        .map(input -> Case.generated("spec-fault", input, Optional.empty()))
                        .map(test -> "; " + test.inputNote(problem, problem.repository()::show))
                        .orElse(""));
    }
}
