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
import workbench.judge.Answer;
import workbench.judge.BruteForce;
import workbench.judge.Outcome;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Result.Case;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.process.Ending;
import workbench.process.Patience;
import workbench.process.Run;
import workbench.process.Scratch;
import workbench.process.StackTrace;
import workbench.spec.Answers;
import workbench.spec.Fault;
import workbench.spec.Generator;
import workbench.spec.SpecRunner;
import workbench.worker.Worker;

/** One search for a small input on which a solution fails. A fresh JVM must confirm what the worker finds. */
public final class Stress {
    private static final String CASE_NAME = "stress";

    /** After this long the worker gives up, and a fresh JVM with the real limit decides. */
    private static final Duration SUSPECT_TIME = Duration.ofSeconds(1);
    /** Each step in shrinking a time-out costs the whole wait. */
    private static final Duration SHRINKING_TIME_OUT = Duration.ofMillis(300);
    /** The search gives up if the brute force is too slow for this many inputs before it has answered any. */
    private static final int MAX_SKIPS_AT_START = 3;

    /** How a run in the worker failed to finish. */
    private record Mishap(Ending.Sign sign, Set<StackTrace.Origin> traces) {}

    private final Submission submission;
    private final SpecRunner spec;
    private final BruteForce bruteForce;
    private final Referee referee;
    private final long seed;
    private final Consumer<String> warnings;
    private final Scratch scratch;
    private final Set<Long> fingerprints = new HashSet<>();
    private final Set<Mishap> repeated = new HashSet<>();
    private final Set<String> caveats = new HashSet<>();
    private Patience patience = Patience.endless();
    private Duration shrinking;
    private Worker worker;
    private boolean workerHasG1;
    private long cases;
    private long skipped;
    private long givenUp;
    private int longest;
    private long printing;
    private long empty;
    private Case simplest;
    private Optional<Result> crash = Optional.empty();
    private Optional<ToolException> error = Optional.empty();
    /** What the brute force or the checker was last given, for the report if it fails. */
    private Optional<String> currentInput = Optional.empty();

    public Stress(
            Submission submission,
            SpecRunner spec,
            BruteForce bruteForce,
            Referee referee,
            long seed,
            Consumer<String> warnings,
            Scratch scratch)
            throws IOException {
        this.submission = submission;
        this.spec = spec;
        this.bruteForce = bruteForce;
        this.referee = referee;
        this.seed = seed;
        this.warnings = warnings;
        this.scratch = scratch;
        shrinking = spec.budgets.shrinking();
        worker = workerFor(submission);
    }

    /** Sets the time for shrinking, and for the waits on helpers. A search ends when those waits have used up theirs. */
    public void hurry(Duration forShrinking, Duration forHelpers) {
        shrinking = forShrinking;
        patience = new Patience(forHelpers);
        bruteForce.hurry(forHelpers);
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
        try {
            Optional<Result> found = firstFailure(inputs, budget);
            if (found.isPresent()) {
                found = Optional.of(settle(inputs, found.get()));
            }
            return new Findings(cases, skipped, fingerprints.size(), longest, printing, empty, found, crash, error);
        } catch (Fault e) {
            throw blame(e);
        }
    }

    private Optional<Result> firstFailure(Inputs inputs, Budget budget) throws IOException, InterruptedException {
        Optional<Result> found = Optional.empty();
        try {
            for (double share = 0;
                    share < 1 && found.isEmpty() && (skipped < cases || givenUp < MAX_SKIPS_AT_START);
                    share = budget.spent(cases)) {
                cases++;
                String input = generate(inputs, share);
                Answer answer = solve(input);
                inputs.note(answer.kind());
                count(answer);
                if (isWorthRunning(answer)) {
                    found = attempt(Case.generated(CASE_NAME, input, answer.expected()));
                }
                if (answer.isMissing() && found.isEmpty()) {
                    skipped++;
                } else {
                    fingerprints.add(fingerprint(input));
                    longest = Math.max(longest, input.length());
                }
            }
        } catch (Patience.RanOut e) {
            cases--; // it was not finished
            error = Optional.of(new ToolException(e.getMessage()));
        }
        return found;
    }

    private void count(Answer answer) {
        givenUp += answer.kind() == Answer.Kind.GAVE_UP ? 1 : 0;
        empty += answer.isEmptyOutput() ? 1 : 0;
        printing += answer.kind() == Answer.Kind.GIVEN && !answer.isEmptyOutput() ? 1 : 0;
    }

    /** A crash needs no answer. But an input that has exhausted the brute force may be slow, so only a checker is worth it. */
    private boolean isWorthRunning(Answer answer) {
        return answer.kind() != Answer.Kind.GAVE_UP || spec.checker().isPresent();
    }

    /** Runs a given case in the worker. Unless that run is clean and right, a fresh JVM repeats it. */
    public Run run(Case test) throws IOException, InterruptedException {
        Run run = inWorker(test, SUSPECT_TIME, true);
        return run.ending().isFinished() && !referee.guess(test, run).needsExplaining()
                ? run
                : referee.runSolution(test);
    }

    private Run inWorker(Case test, Duration wait, boolean countsCpu) throws IOException, InterruptedException {
        Duration limit = referee.timeLimit();
        return referee.excused(test, worker.run(test.input(), wait.compareTo(limit) < 0 ? wait : limit, countsCpu));
    }

    /** A right output may come with the same mishap on every case, so a fresh JVM repeats each mishap only once. */
    private Optional<Result> attempt(Case test) throws IOException, InterruptedException {
        Run run = inWorker(test, SUSPECT_TIME, true);
        if (!guess(test, run).needsExplaining()
                && (run.ending().isFinished()
                        || !repeated.add(new Mishap(run.ending().sign(), StackTrace.originsIn(run.errors()))))) {
            return Optional.empty();
        }
        Result result = inFreshJvm(test);
        if (result.outcome().needsExplaining()) {
            return Optional.of(result);
        }
        if (crash.isEmpty() && !result.run().ending().isFinished()) {
            crash = Optional.of(result);
        }
        return Optional.empty();
    }

    /** A difference shrinks even if the brute force is wrong, because on a small input it is the most likely to be right. */
    private Result settle(Inputs inputs, Result found) throws IOException, InterruptedException {
        Optional<ToolException> mistake = referee.auditBruteForce().mistake();
        Result shown = mistake.isEmpty() || referee.isDifference(found) ? shrink(inputs, found) : found;
        referee.requireTrust(shown);
        if (mistake.isEmpty()) {
            return shown;
        }
        // Any other failure stands without an answer. The wrong answer must not be shown or saved.
        error = mistake;
        return new Result(
                Case.generated(CASE_NAME, shown.test().input(), Optional.empty()), shown.run(), shown.outcome());
    }

    private Result shrink(Inputs inputs, Result found) throws IOException, InterruptedException {
        boolean timedOut = found.outcome().verdict() == Verdict.TLE;
        simplest = found.test();
        try {
            found.outcome().throwCheckerFault();
            currentInput = Optional.empty();
            patience.waitFor(Generator.ROLE, () -> {
                inputs.simplify(input -> stillFails(input, timedOut), shrinking);
                return simplest;
            });
        } catch (Patience.RanOut e) {
            // The simplest case so far is a counterexample too.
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
        Answer answer = solve(input);
        Case test = Case.generated(CASE_NAME, input, answer.expected());
        Duration wait = timedOut ? SHRINKING_TIME_OUT : SUSPECT_TIME;
        // A counterexample with an answer can be saved, so it never shrinks to an input without an answer.
        boolean isSkipped = !isWorthRunning(answer)
                || (answer.isMissing() && simplest.expected().isPresent());
        Outcome outcome = isSkipped ? Outcome.NO_ANSWER : guess(test, inWorker(test, wait, !timedOut));
        outcome.throwCheckerFault();
        currentInput = Optional.empty();
        boolean fails = outcome.verdict().isFailure() && (timedOut || outcome.verdict() != Verdict.TLE);
        simplest = fails ? test : simplest;
        return fails;
    }

    private Result inFreshJvm(Case suspect) throws IOException, InterruptedException {
        Optional<String> expected = bruteForce.answerAgain(suspect.input());
        Case test = Case.generated(suspect.name(), suspect.input(), expected.or(suspect::expected));
        Run run = referee.excused(test, referee.runSolution(test));
        if (run.remedy() == Run.Remedy.G1 && !workerHasG1) {
            // Otherwise the worker would run out of memory on every case.
            workerHasG1 = true;
            worker.stop();
            worker = workerFor(
                    submission.withFlags(submission.problem().settings().otherCollector()));
        }
        submission.caveat(run).filter(caveats::add).ifPresent(warnings);
        return referee.compare(test, run);
    }

    private String generate(Inputs inputs, double share) throws IOException, InterruptedException {
        currentInput = Optional.empty();
        return patience.waitFor(Generator.ROLE, () -> inputs.next(share));
    }

    private Answer solve(String input) throws IOException, InterruptedException {
        currentInput = Optional.of(input);
        return patience.waitFor(Answers.ROLE, () -> bruteForce.answerForSearching(input));
    }

    private Outcome guess(Case test, Run run) throws IOException, InterruptedException {
        return patience.waitFor(SpecRunner.CHECKER, () -> referee.guess(test, run));
    }

    /** A short stand-in for an input. Keeping the whole inputs would fill the memory. */
    public static long fingerprint(String input) {
        CRC32 checksum = new CRC32();
        checksum.update(input.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue() << 32 ^ input.hashCode();
    }

    private ToolException blame(Fault fault) {
        Problem problem = submission.problem();
        return fault.on("case " + cases + " of seed " + seed
                + currentInput
                        .map(input -> Case.generated("spec-fault", input, Optional.empty()))
                        .map(test -> "; " + test.inputNote(problem, problem.repository()::show))
                        .orElse(""));
    }
}
