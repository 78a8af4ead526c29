package workbench.judge;

import java.util.Optional;
import kit.Checker;
import workbench.problem.Settings;
import workbench.process.Ending;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.spec.Fault;

/**
 * Turns a run into a verdict, for the tests and the workbench alike.
 *
 * @param lacksBruteForce whether nothing makes the answers of generated cases
 */
public record Grader(Settings settings, Optional<Checker> checker, boolean lacksBruteForce) {
    private static final String EMPTY_EXPECTED = "the checker's 'expected' was empty because ";

    public Outcome grade(Result.Case test, Run run) {
        Ending ending = run.ending();
        boolean passedHeapLimit =
                ending.kind() == Ending.Kind.OVER_MEMORY && settings.site().heapIsLimit();
        // As on the judge, a crash that leaves the exit code at 0 does not count if there is an answer.
        if (ending.looksFinishedToAJudge() && test.expected().isPresent() && !passedHeapLimit) {
            return explained(test, check(test.input(), test.expected().get(), run.output()));
        }
        Limits limits = settings.limits();
        return switch (ending.kind()) {
            case FINISHED -> Outcome.NO_ANSWER;
            case CRASHED -> new Outcome(Verdict.RE, sign(ending, ""));
            case OVER_TIME -> new Outcome(Verdict.TLE, "over " + limits.time().toMillis() + " ms" + clock(run));
            case OVER_MEMORY -> new Outcome(Verdict.MLE, sign(ending, "over " + (limits.memoryBytes() >> 20) + " MB"));
            case OVER_OUTPUT -> new Outcome(Verdict.OLE, "over " + (Limits.OUTPUT_BYTES >> 20) + " MB of output");
        };
    }

    private static String sign(Ending ending, String limit) {
        return switch (ending.sign()) {
            case NONE, LIMIT -> limit;
            case EXIT_CODE -> "exit code " + ending.exitCode();
            case DEAD_THREAD -> "a thread crashed";
            case PRINTED_TRACE -> "it printed a stack trace";
        };
    }

    /** A checker that reads {@code expected} rejects a right output too if that text is empty. */
    private Outcome explained(Result.Case test, Outcome outcome) {
        if (checker.isEmpty() || outcome.accepted() || !test.expected().equals(Optional.of(""))) {
            return outcome;
        } else if (test.stored().isPresent()) {
            return outcome.withRemark(EMPTY_EXPECTED + "the answer file is empty");
        }
        return lacksBruteForce ? outcome.withRemark(EMPTY_EXPECTED + "there is no brute force in the Spec") : outcome;
    }

    /** Judges the output alone. */
    public Outcome check(String input, String expected, String actual) {
        if (checker.isEmpty()) {
            return Comparison.compare(expected, actual, settings.matching());
        }
        try {
            return checker.get()
                    .fault(input, expected, actual)
                    .map(Outcome::rejected)
                    .orElse(Outcome.ACCEPTED);
        } catch (Fault e) {
            return Outcome.checkerFailed(e);
        }
    }

    private String clock(Run run) {
        return run.cpuTime().compareTo(settings.limits().time()) > 0
                ? ""
                : "; it was asleep or blocked, or it met a busy machine: it used only "
                        + run.cpuTime().toMillis() + " ms of CPU time";
    }
}
