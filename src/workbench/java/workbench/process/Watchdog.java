package workbench.process;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Watches a JVM until its task ends or it passes a limit.
 *
 * @param countsCpu if not, the wall clock alone decides, which is quick but unfair on a busy machine
 */
public record Watchdog(Limits limits, boolean countsCpu) {
    private static final int POLL_MILLIS = 5;

    /** Listing processes is slow enough to disturb a short run, so it is done on few polls. */
    private static final int POLLS_PER_CHILD_SCAN = 40;

    interface Task {
        /** Waits that long at most. */
        boolean endsWithin(long timeout, TimeUnit unit) throws InterruptedException;
    }

    /** @param ending the limit that was passed, or {@code FINISHED} */
    record Usage(Ending.Kind ending, Duration time, Duration cpuTime) {}

    public static Watchdog ofTime(Duration time) {
        return new Watchdog(Limits.ofTime(time), true);
    }

    /** Watches the whole life of a JVM. The time of its {@link Witness} does not count. */
    Usage watchRun(Jvm jvm, Task task) throws InterruptedException {
        for (int poll = 1; ; poll++) {
            boolean ended = awaitPoll(jvm, task, poll);
            Duration time = since(jvm.startNanos).minus(jvm.entry().ownTime());
            Duration cpuTime = jvm.cpuTime();
            if (limits.counted(jvm.residentBytes(), jvm.estimatedBytes()) > limits.mostBytes()) {
                return new Usage(Ending.Kind.OVER_MEMORY, time, cpuTime);
            } else if (isLate(time, cpuTime)) {
                return new Usage(Ending.Kind.OVER_TIME, time, cpuTime);
            } else if (ended) {
                return new Usage(Ending.Kind.FINISHED, time, cpuTime);
            }
        }
    }

    /** Watches one call in a resident JVM. An answer that has arrived is taken, however late it was noticed. */
    Ending.Kind watchCall(Jvm jvm, Task task) throws InterruptedException {
        long startNanos = System.nanoTime();
        Duration cpuBefore = Duration.ZERO;
        for (int poll = 1; !awaitPoll(jvm, task, poll); poll++) {
            Duration cpuTime = jvm.cpuTime();
            // Asking for the CPU time is slow, and most calls end before the first poll.
            cpuBefore = poll == 1 ? cpuTime : cpuBefore;
            if (isLate(since(startNanos), cpuTime.minus(cpuBefore))) {
                return Ending.Kind.OVER_TIME;
            }
        }
        return Ending.Kind.FINISHED;
    }

    private static boolean awaitPoll(Jvm jvm, Task task, int poll) throws InterruptedException {
        long startNanos = System.nanoTime();
        if (poll % POLLS_PER_CHILD_SCAN == 0) {
            jvm.noteChildren();
        }
        boolean ended = task.endsWithin(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (!ended) {
            Patience.spend(since(startNanos));
        }
        return ended;
    }

    private boolean isLate(Duration time, Duration cpuTime) {
        return limits.isOverTime(time, countsCpu ? cpuTime : time);
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }
}
