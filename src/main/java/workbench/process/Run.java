package workbench.process;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * What a program did on one input.
 *
 * @param peakBytes peak resident memory, where the system reports it
 * @param errors the start of standard error
 */
public record Run(Ending ending, int exitCode, Duration time, OptionalLong peakBytes, String output, String errors) {
    public enum Ending {
        EXITED,
        OVER_TIME,
        OVER_MEMORY,
        OVER_OUTPUT
    }
}
