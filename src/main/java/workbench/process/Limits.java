package workbench.process;

import java.time.Duration;

/** What one run may use: wall-clock time, and resident memory. */
public record Limits(Duration time, long memoryBytes) {
    /** A run that prints more than this is stopped. */
    public static final int OUTPUT_BYTES = 64 << 20;

    /** For runs that are not judged on time or memory. It only ends an endless loop. */
    public static final Limits GENEROUS = new Limits(Duration.ofMinutes(1), Long.MAX_VALUE);
}
