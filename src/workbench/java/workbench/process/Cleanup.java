package workbench.process;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;

/** Closes the processes and folders that are still open when the JVM ends, as on Ctrl-C. */
public final class Cleanup {
    public interface Step<T> {
        T run() throws IOException;
    }

    private static final Deque<Closeable> OPEN = new ArrayDeque<>();
    private static volatile boolean ending;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::closeAll));
    }

    private Cleanup() {}

    /** Never returns once the JVM is ending, so that a run that the clean-up killed is not reported as a failure. */
    public static void haltIfEnding() {
        while (ending) {
            LockSupport.park();
        }
    }

    /** Ctrl-C waits until this step has ended, so the step must be short. */
    public static <T> T uninterrupted(Step<T> step) throws IOException {
        synchronized (OPEN) {
            if (ending) {
                throw new IOException("interrupted");
            }
            return step.run();
        }
    }

    /** Opens and registers in one step. */
    static <T extends Closeable> T track(Step<T> opener) throws IOException {
        return uninterrupted(() -> {
            T resource = opener.run();
            OPEN.push(resource);
            return resource;
        });
    }

    static void forget(Closeable resource) {
        synchronized (OPEN) {
            OPEN.remove(resource);
        }
    }

    private static void closeAll() {
        synchronized (OPEN) {
            ending = true;
            while (!OPEN.isEmpty()) {
                try {
                    OPEN.pop().close();
                } catch (IOException e) {
                    System.err.println("warning: could not clean up: " + e.getMessage());
                }
            }
        }
    }
}
