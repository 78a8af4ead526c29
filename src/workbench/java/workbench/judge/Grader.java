package workbench.judge;

import java.util.Optional;
import kit.Checker;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.spec.Fault;

/** Turns a run into a verdict, for the tests and the workbench alike. */
public record Grader(Settings settings, Optional<Checker> checker) {
    public Outcome grade(Result.Case test, Run run) {
        Limits limits = settings.limits();
        return switch (run.ending()) {
            case OVER_TIME -> new Outcome(Verdict.TLE, "over " + limits.time().toMillis() + " ms" + clock(run));
            case OVER_MEMORY -> new Outcome(Verdict.MLE, "over " + (limits.memoryBytes() >> 20) + " MB");
            case OVER_OUTPUT -> new Outcome(Verdict.OLE, "over " + (Limits.OUTPUT_BYTES >> 20) + " MB of output");
            case EXITED ->
                run.exitCode() != 0
                        ? new Outcome(run.ranOutOfMemory() ? Verdict.MLE : Verdict.RE, "exit code " + run.exitCode())
                        : test.expected()
                                .map(expected -> check(test.input(), expected, run.output()))
                                .orElse(Outcome.UNCHECKED);
        };
    }

    /** Judges the output alone. */
    public Outcome check(String input, String expected, String actual) {
        if (checker.isEmpty()) {
            return Comparison.compare(expected, actual, settings.matching());
        }
        try {
            return checker.get()
                    .fault(input, expected, actual)
                    .map(reason ->
                            new Outcome(Verdict.WA, Visible.text(reason.strip().replaceAll("\\R", "; "))))
                    .orElse(Outcome.ACCEPTED);
        } catch (Fault e) {
            return new Outcome(
                    Verdict.UNCHECKED, "answer not checked: the checker failed", Optional.empty(), Optional.of(e));
        }
    }

    private String clock(Run run) {
        return run.cpuTime()
                .map(cpu -> cpu.compareTo(settings.limits().time()) > 0
                        ? ""
                        : "; it was asleep or blocked, or it met a busy machine: it used only " + cpu.toMillis()
                                + " ms of CPU time")
                .orElse(" by the wall clock; CPU time is not available on this system");
    }
}
