package workbench.process;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a program did on one input.
 *
 * @param time by the wall clock
 * @param cpuTime of all its threads, where the system reports it
 * @param peakBytes peak resident memory, where the system reports it
 * @param errors standard error, as {@link ErrorLog} keeps it
 * @param neededG1 whether this is a second run, with the collector G1
 */
public record Run(
        Ending ending,
        int exitCode,
        Duration time,
        Optional<Duration> cpuTime,
        OptionalLong peakBytes,
        String output,
        String errors,
        boolean neededG1) {
    /** How the JVM begins its report of an exception that nothing caught. */
    public static final String UNCAUGHT = "Exception in thread \"";

    /** What the JVM prints in place of that report if no memory is left for it. */
    private static final String UNREPORTED = "java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler";

    private static final String OUT_OF_MEMORY = "java.lang.OutOfMemoryError";

    public Run(
            Ending ending,
            int exitCode,
            Duration time,
            Optional<Duration> cpuTime,
            OptionalLong peakBytes,
            String output,
            String errors) {
        this(ending, exitCode, time, cpuTime, peakBytes, output, errors, false);
    }

    /** One huge allocation fails before any of it is resident. */
    public boolean ranOutOfMemory() {
        return ending == Ending.OVER_MEMORY || errors.contains(OUT_OF_MEMORY);
    }

    /** Whether a thread died of an exception. Unless it was the main thread, the exit code does not tell. */
    public boolean hasUncaught() {
        return errors.contains(UNCAUGHT) || errors.contains(UNREPORTED);
    }

    public boolean hasCrashed() {
        return exitCode != 0 || hasUncaught();
    }

    /** Whether a thread died of a lack of memory. An error that the program caught and printed does not count. */
    public boolean diedOfMemory() {
        return errors.contains(UNREPORTED)
                || errors.lines().anyMatch(line -> line.contains(UNCAUGHT) && line.contains(OUT_OF_MEMORY));
    }

    /** This run, marked as one that has run out of memory with the serial collector before. */
    public Run markedAsNeedingG1() {
        return new Run(ending, exitCode, time, cpuTime, peakBytes, output, errors, true);
    }

    /** Whether the program ended by itself, or which limit it passed. */
    public enum Ending {
        EXITED,
        OVER_TIME,
        OVER_MEMORY,
        OVER_OUTPUT
    }
}
