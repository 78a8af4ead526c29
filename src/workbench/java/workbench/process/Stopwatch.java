package workbench.process;

import java.time.Duration;
import java.util.Optional;

/** Times one task of a process that does many. */
public final class Stopwatch {
    private final ProcessHandle process;
    private final long startNanos = System.nanoTime();
    private Optional<Duration> cpuAtStart = Optional.empty();

    public Stopwatch(ProcessHandle process) {
        this.process = process;
    }

    public Duration wall() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    /** CPU time since the first call. Asking is slow, so a quick task is never asked about. */
    public Optional<Duration> cpu() {
        Optional<Duration> total = process.info().totalCpuDuration();
        cpuAtStart = cpuAtStart.or(() -> total);
        return total.map(now -> now.minus(cpuAtStart.orElseThrow()));
    }
}
