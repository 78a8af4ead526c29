package workbench.process;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import workbench.process.Run.Ending;

/**
 * Watches a process until its task ends or it passes a limit.
 *
 * @param countsCpu if not, the wall clock alone decides, which is quick but unfair on a busy machine
 */
public record Watchdog(Limits limits, boolean countsCpu) {
    /** A JVM takes about this long to exit, so the last look at its memory comes after the peak. */
    private static final int POLL_MILLIS = 5;

    /** Listing processes is slow enough to disturb a short run, so it is done on few polls. */
    private static final int POLLS_PER_CHILD_SCAN = 40;

    interface Task {
        /** Waits that long at most. */
        boolean endsWithin(long timeout, TimeUnit unit) throws InterruptedException;
    }

    /** The peak is zero where the system does not tell. */
    record Usage(Ending ending, Duration time, Optional<Duration> cpu, long peakBytes) {}

    public static Watchdog ofTime(Duration time) {
        return new Watchdog(Limits.ofTime(time), true);
    }

    /** In a resident JVM, CPU time counts from the first poll. Asking for it is slow, and most tasks end sooner. */
    Usage watch(ProcessTree tree, long startNanos, boolean isResident, Task task) throws InterruptedException {
        ProcessHandle process = tree.root().toHandle();
        Optional<Duration> cpuBefore = isResident ? Optional.empty() : Optional.of(Duration.ZERO);
        Optional<Duration> cpu = Optional.empty();
        long peak = 0;
        for (int poll = 1; ; poll++) {
            boolean ended = task.endsWithin(POLL_MILLIS, TimeUnit.MILLISECONDS);
            Duration time = Duration.ofNanos(System.nanoTime() - startNanos);
            if (!ended) {
                peak = Math.max(peak, ProcessProbe.peakBytes(process));
                Optional<Duration> total = countsCpu ? ProcessProbe.cpuTime(process) : Optional.empty();
                if (total.isPresent()) {
                    cpuBefore = cpuBefore.or(() -> total);
                    cpu = cpuBefore.map(total.get()::minus);
                }
            }
            // An answer that has arrived is taken, however long this JVM needed to notice it.
            boolean isLate = limits.isOverTime(time, cpu) && !(ended && isResident);
            if (peak > limits.memoryBytes()) {
                return new Usage(Ending.OVER_MEMORY, time, cpu, peak);
            } else if (isLate) {
                return new Usage(Ending.OVER_TIME, time, cpu, peak);
            } else if (ended) {
                return new Usage(Ending.EXITED, time, cpu, peak);
            }
            if (poll % POLLS_PER_CHILD_SCAN == 0) {
                tree.noteChildren();
            }
        }
    }
}
