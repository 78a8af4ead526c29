package workbench.judge;

import java.util.Optional;
import java.util.stream.Collectors;
import kit.Checker;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Run;

/** Turns a run into a verdict, for the tests and the workbench alike. */
public record Grader(Settings settings, Optional<Checker> checker) {
    private static final int ERROR_LINES = 5;
    private static final int ERROR_LINE_LENGTH = 200;

    public Outcome grade(String input, String expected, Run run) {
        Limits limits = settings.limits();
        return switch (run.ending()) {
            case OVER_TIME -> new Outcome(Verdict.TLE, "over " + limits.time().toMillis() + " ms");
            case OVER_MEMORY -> new Outcome(Verdict.MLE, "over " + (limits.memoryBytes() >> 20) + " MB");
            case OVER_OUTPUT -> new Outcome(Verdict.OLE, "over " + (Limits.OUTPUT_BYTES >> 20) + " MB of output");
            case EXITED -> run.exitCode() == 0 ? check(input, expected, run.output()) : crash(run);
        };
    }

    private Outcome check(String input, String expected, String actual) {
        if (checker.isEmpty()) {
            return Comparison.compare(expected, actual, settings.tolerance());
        }
        return checker.get()
                .fault(input, expected, actual)
                .map(reason -> new Outcome(Verdict.WA, reason))
                .orElse(Outcome.ACCEPTED);
    }

    private static Outcome crash(Run run) {
        String top = run.errors()
                .lines()
                .limit(ERROR_LINES)
                .map(line -> "\n" + line.substring(0, Math.min(line.length(), ERROR_LINE_LENGTH)))
                .collect(Collectors.joining());
        // One huge allocation fails before any of it is resident.
        Verdict verdict = run.errors().contains("java.lang.OutOfMemoryError") ? Verdict.MLE : Verdict.RE;
        return new Outcome(verdict, "exit code " + run.exitCode() + top);
    }
}
