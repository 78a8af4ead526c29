package workbench.process;

import java.io.IOException;
import java.time.Duration;

/**
 * How long several steps together may wait for other JVMs, by the wall clock. It ends a step sooner than the limits of the
 * step's own calls would. A step may make its calls through many classes, so the {@link Watchdog} finds it by the thread.
 */
public final class Patience {
    public interface Step<T> {
        T run() throws IOException, InterruptedException;
    }

    /** It is no {@code ToolException}, so that nothing in the step takes it for a fault of one input, and goes on. */
    public static final class RanOut extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private RanOut(String awaited) {
            super(awaited + " is too slow");
        }
    }

    private static final ThreadLocal<Patience> CURRENT = ThreadLocal.withInitial(Patience::endless);

    private long nanosLeft;
    private String awaited = "";

    public Patience(Duration time) {
        nanosLeft = time.toNanos();
    }

    public static Patience endless() {
        return new Patience(Duration.ofNanos(Long.MAX_VALUE));
    }

    /** This may throw {@link RanOut}, which then names {@code role}. */
    public <T> T waitFor(String role, Step<T> step) throws IOException, InterruptedException {
        Patience outer = CURRENT.get();
        awaited = role;
        CURRENT.set(this);
        try {
            return step.run();
        } finally {
            CURRENT.set(outer);
        }
    }

    static void spend(Duration waited) {
        Patience current = CURRENT.get();
        current.nanosLeft -= waited.toNanos();
        if (current.nanosLeft < 0) {
            throw new RanOut(current.awaited);
        }
    }
}
