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
 */
public record Run(
        Ending ending,
        int exitCode,
        Duration time,
        Optional<Duration> cpuTime,
        OptionalLong peakBytes,
        String output,
        String errors) {
    /** How the JVM begins its report of an exception that nothing caught. */
    public static final String UNCAUGHT = "Exception in thread \"";

    /** One huge allocation fails before any of it is resident. */
    public boolean ranOutOfMemory() {
        return ending == Ending.OVER_MEMORY || errors.contains("java.lang.OutOfMemoryError");
    }

    /** Whether the program ended by itself, or which limit it passed. */
    public enum Ending {
        EXITED,
        OVER_TIME,
        OVER_MEMORY,
        OVER_OUTPUT
    }
}
