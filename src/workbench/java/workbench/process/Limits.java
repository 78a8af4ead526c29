package workbench.process;

import java.time.Duration;

/**
 * What one run may use.
 *
 * @param uncountedBytes the part of a process's memory that the judge leaves out of its figure
 * @param graceBytes how far that figure may pass {@code memoryBytes}
 */
public record Limits(Duration time, long memoryBytes, long uncountedBytes, long graceBytes) {
    /** A run that prints more than this is stopped. */
    public static final int OUTPUT_BYTES = 64 << 20;

    public static final long ANY_MEMORY = Long.MAX_VALUE;

    /** For runs that are not judged on time or memory. It only ends an endless loop. */
    public static final Limits GENEROUS = ofTime(Duration.ofMinutes(1));

    /** A newer JDK's process is up to this much larger than the process that was compared with a judge's records. */
    private static final long NEWER_JDK_BYTES = 5 << 20;

    private static final Duration IDLE_GRACE = Duration.ofSeconds(2);
    /** A run that gets less than one part in this many of a core is taken to be waiting. */
    private static final int LEAST_SHARE = 10;

    public Limits(Duration time, long memoryBytes) {
        this(time, memoryBytes, 0, 0);
    }

    public static Limits ofTime(Duration time) {
        return new Limits(time, ANY_MEMORY);
    }

    /**
     * A busy machine stretches the wall clock, so the CPU time must be over the limit too. A sleep or a deadlock uses
     * none, and meets a cap on the wall clock.
     */
    public boolean isOverTime(Duration wall, Duration cpu) {
        Duration cap = time.plus(IDLE_GRACE).plus(cpu.multipliedBy(LEAST_SHARE));
        return wall.compareTo(time) > 0 && (cpu.compareTo(time) > 0 || wall.compareTo(cap) > 0);
    }

    /** The largest figure that passes. */
    long mostBytes() {
        return memoryBytes == ANY_MEMORY ? ANY_MEMORY : memoryBytes + graceBytes;
    }

    /** The judge's figure. Takes the process's peak as the system tells it, or zero, and as its JVM estimates it. */
    long counted(long residentBytes, long estimatedBytes) {
        long margin = uncountedBytes > 0 ? NEWER_JDK_BYTES : 0;
        return Math.max(0, Math.max(residentBytes - margin, estimatedBytes) - uncountedBytes);
    }
}
