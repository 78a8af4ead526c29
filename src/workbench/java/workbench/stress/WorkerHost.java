package workbench.stress;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import workbench.compile.FolderLoader;
import workbench.process.Run;

/** The inside of a {@link Worker}. It runs a program from one file to another, each time in a fresh class loader. */
record WorkerHost(String classFolder, String mainClass, String inputFile, String outputFile) implements Serializable {
    /**
     * How a case ended.
     *
     * @param spoiled whether a thread is left running, so that this JVM must not be used again
     * @param uncaught the first uncaught exception as a JVM prints it, or ""
     */
    record Reply(int exitCode, boolean spoiled, String uncaught) implements Serializable {}

    private static final int POLL_MILLIS = 5;
    private static final int GRACE_MILLIS = 50;
    private static final AtomicReference<String> UNCAUGHT = new AtomicReference<>();

    private static final ThreadGroup THREADS = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            // An exit, too, ends its thread by throwing.
            if (Hooks.exitCode().isEmpty()) {
                StringWriter trace = new StringWriter();
                error.printStackTrace(new PrintWriter(trace));
                UNCAUGHT.compareAndSet("", Run.UNCAUGHT + thread.getName() + "\" " + trace);
            }
        }
    };

    Reply run(String[] arguments) throws IOException, InterruptedException {
        try (FileInputStream input = new FileInputStream(inputFile);
                FileOutputStream output = new FileOutputStream(outputFile)) {
            Hooks.beginCase(input, output);
            UNCAUGHT.set("");
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
            return runToEnd(arguments);
        }
    }

    private Reply runToEnd(String[] arguments) throws InterruptedException {
        AtomicBoolean returned = new AtomicBoolean();
        new Thread(THREADS, () -> returned.set(callMain(arguments)), "main").start();
        // Like a JVM, a case ends with an exit or with its last thread that is no daemon.
        for (Optional<Thread> live = liveThread();
                live.isPresent() && Hooks.exitCode().isEmpty();
                live = liveThread()) {
            live.get().join(POLL_MILLIS);
        }
        for (int wait = 0; wait < GRACE_MILLIS && liveThread().isPresent(); wait++) {
            Thread.sleep(1);
        }
        return new Reply(
                Hooks.exitCode().orElse(returned.get() ? 0 : 1), liveThread().isPresent(), UNCAUGHT.get());
    }

    private boolean callMain(String[] arguments) {
        try {
            Method main = new FolderLoader(Path.of(classFolder), Set.of(Hooks.class))
                    .loadClass(mainClass)
                    .getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
            return true;
        } catch (ReflectiveOperationException e) {
            THREADS.uncaughtException(Thread.currentThread(), Objects.requireNonNullElse(e.getCause(), e));
            return false;
        }
    }

    private static Optional<Thread> liveThread() {
        Thread[] all = new Thread[THREADS.activeCount() + 8];
        return Arrays.stream(all, 0, THREADS.enumerate(all))
                .filter(thread -> !thread.isDaemon())
                .findAny();
    }
}
