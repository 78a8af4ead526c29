package workbench.cli;

import java.time.Duration;

/** A line that is rewritten as work goes on. Only a terminal gets it. */
final class Progress implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(100);

    private final Workbench workbench;
    private long lastShown = System.nanoTime();

    Progress(Workbench workbench) {
        this.workbench = workbench;
    }

    synchronized void show(String text) {
        if (System.nanoTime() - lastShown > INTERVAL.toNanos()) {
            lastShown = System.nanoTime();
            write(text);
        }
    }

    private void write(String text) {
        if (workbench.terminal.interactive()) {
            workbench.out.printf("\r%-30s\r", text);
        }
    }

    @Override
    public void close() {
        write("");
    }
}
