package workbench.process;

import java.time.Duration;
import java.util.Set;

/**
 * What a program did on one input.
 *
 * @param time by the wall clock
 * @param cpuTime of all its threads
 * @param memoryBytes its peak, as the judge counts it. It is zero if the JVM did not get as far as the program
 * @param errors standard error, as {@link ErrorLog} keeps it
 * @param remedy what this run has in place of a first run that lacked memory
 */
public record Run(
        Ending ending, Duration time, Duration cpuTime, long memoryBytes, String output, String errors, Remedy remedy) {
    /** What a later run may change, because the judge's collector is not known. */
    public enum Remedy {
        NONE,
        G1,
        /** The garbage is collected before it passes the limit. */
        TIGHT_HEAP
    }

    /** A run in a resident JVM, where time and memory are not the program's alone. */
    public static Run unmeasured(Ending ending, String output, String errors) {
        return new Run(ending, Duration.ZERO, Duration.ZERO, 0, output, errors, Remedy.NONE);
    }

    /** A call in a resident JVM that gave no result. */
    public static Run failed(Ending.Kind kind) {
        Ending died = Ending.of(1, false, "");
        return unmeasured(kind == Ending.Kind.CRASHED ? died : died.over(kind), "", "");
    }

    /** This run, as finished if its only faults are exceptions whose traces are {@code harmless}. */
    public Run excusing(Set<StackTrace.Origin> harmless) {
        if (!ending.crashedWithExitCodeZero()) {
            return this;
        }
        boolean lostThread = ending.sign() == Ending.Sign.DEAD_THREAD && !StackTrace.areAllAmong(harmless, errors);
        return new Run(Ending.of(0, lostThread, errors, harmless), time, cpuTime, memoryBytes, output, errors, remedy);
    }

    public Run markedWith(Remedy used) {
        return new Run(ending, time, cpuTime, memoryBytes, output, errors, used);
    }
}
