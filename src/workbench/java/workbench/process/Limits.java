package workbench.process;

import java.time.Duration;
import java.util.Optional;

/** What one run may use: time, and resident memory. */
public record Limits(Duration time, long memoryBytes) {
    /** A run that prints more than this is stopped. */
    public static final int OUTPUT_BYTES = 64 << 20;

    public static final long ANY_MEMORY = Long.MAX_VALUE;

    /** For runs that are not judged on time or memory. It only ends an endless loop. */
    public static final Limits GENEROUS = ofTime(Duration.ofMinutes(1));

    private static final Duration IDLE_GRACE = Duration.ofSeconds(2);
    /** A run that gets less than one part in this many of a core is taken to be waiting. */
    private static final int LEAST_SHARE = 10;

    public static Limits ofTime(Duration time) {
        return new Limits(time, ANY_MEMORY);
    }

    /**
     * A busy machine stretches the wall clock, so the CPU time must be over the limit too. A sleep or a deadlock uses
     * none, and meets a cap on the wall clock. Where CPU time cannot be read, the wall clock decides.
     */
    public boolean isOverTime(Duration wall, Optional<Duration> cpu) {
        return wall.compareTo(time) > 0
                && cpu.map(used -> used.compareTo(time) > 0
                                || wall.compareTo(time.plus(IDLE_GRACE).plus(used.multipliedBy(LEAST_SHARE))) > 0)
                        .orElse(true);
    }
}
