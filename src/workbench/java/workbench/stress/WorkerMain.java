package workbench.stress;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import workbench.compile.FolderLoader;

/**
 * The worker JVM. For each byte on its standard input it runs the solution once, in a fresh class loader, from one file
 * to another, and writes a {@link Reply} to its standard output.
 */
final class WorkerMain {
    private static final int POLL_MILLIS = 5;
    private static final int GRACE_MILLIS = 50;

    private final ThreadGroup threads = new ThreadGroup("solution") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            // An exit, too, ends its thread by throwing.
            if (Hooks.exitCode().isEmpty()) {
                threadCrashed = true;
            }
        }
    };
    private volatile boolean threadCrashed;
    private final Path classes;

    private WorkerMain(Path classes) {
        this.classes = classes;
    }

    /** Takes the folder of classes, the input file and the output file. */
    public static void main(String[] args) throws IOException, InterruptedException {
        WorkerMain worker = new WorkerMain(Path.of(args[0]));
        InputStream requests = System.in;
        PrintStream replies = System.out;
        replies.println(Reply.READY);
        while (requests.read() >= 0) {
            Reply reply;
            try (FileInputStream input = new FileInputStream(args[1]);
                    FileOutputStream output = new FileOutputStream(args[2])) {
                reply = worker.runCase(input, output);
            }
            replies.println(reply);
        }
        Runtime.getRuntime().halt(0);
    }

    private Reply runCase(FileInputStream input, FileOutputStream output) throws InterruptedException {
        Hooks.beginCase(input, output);
        threadCrashed = false;
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
        AtomicBoolean returned = new AtomicBoolean();
        new Thread(threads, () -> returned.set(callMain()), "main").start();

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
                Hooks.exitCode().orElse(returned.get() ? 0 : 1) == 0,
                liveThread().isPresent(),
                threadCrashed);
    }

    private boolean callMain() {
        try {
            Method main = new FolderLoader(classes, Set.of(Hooks.class))
                    .loadClass("Main")
                    .getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    private Optional<Thread> liveThread() {
        Thread[] all = new Thread[threads.activeCount() + 8];
        return Arrays.stream(all, 0, threads.enumerate(all))
                .filter(thread -> !thread.isDaemon())
                .findAny();
    }
}
