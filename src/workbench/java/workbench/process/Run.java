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
 * @param neededG1 whether this is a second run, with the collector G1
 */
public record Run(
        Ending ending,
        Duration time,
        Duration cpuTime,
        long memoryBytes,
        String output,
        String errors,
        boolean neededG1) {
    /** A run in a resident JVM, where time and memory are not the program's alone. */
    public static Run unmeasured(Ending ending, String output, String errors) {
        return new Run(ending, Duration.ZERO, Duration.ZERO, 0, output, errors, false);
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
        return new Run(
                Ending.of(0, lostThread, errors, harmless), time, cpuTime, memoryBytes, output, errors, neededG1);
    }

    /** This run, marked as one that has run out of memory with the serial collector before. */
    public Run markedAsNeedingG1() {
        return new Run(ending, time, cpuTime, memoryBytes, output, errors, true);
    }
}
