package workbench.companion;

import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kit.Canvas;
import kit.Checker;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemFigure;
import kit.ProblemSpec;
import workbench.compile.FolderLoader;
import workbench.process.Limits;
import workbench.process.Stopwatch;

/**
 * The JVM of a Spec or a Figure. It reads each {@link Request} and its time budget from standard input, and writes the
 * result or a {@link Failure} to standard output.
 */
final class CompanionMain {
    /** The innermost frame comes first. */
    record Failure(Fault.Kind kind, String what, List<StackTraceElement> frames) implements Serializable {}

    /** The types that both sides must see as the same class. All else comes from source, never from the jar. */
    private static final Set<Class<?>> SHARED =
            Set.of(ProblemSpec.class, Checker.class, Choices.class, FixedCase.class, ProblemFigure.class, Canvas.class);

    private static final int POLL_MILLIS = 20;

    private final ObjectOutputStream replies;
    private final ExecutorService caller = Executors.newSingleThreadExecutor();
    private final Thread callerThread = caller.submit(Thread::currentThread).get();
    private final ClassLoader loader;
    private final String className;
    private Object companion;

    private CompanionMain(Path classes, String className) throws IOException, InterruptedException, ExecutionException {
        loader = new FolderLoader(classes, SHARED);
        this.className = className;
        replies = Wire.to(new FileOutputStream(FileDescriptor.out));
    }

    /** Takes the folder of classes, and the companion's class. */
    public static void main(String[] args) throws Exception {
        CompanionMain host = new CompanionMain(Path.of(args[0]), args[1]);
        Runtime.getRuntime().addShutdownHook(new Thread(host::reportExit));
        try (ObjectInputStream requests = new ObjectInputStream(System.in)) {
            // The companion's own prints and reads must stay out of the conversation.
            System.setOut(System.err);
            System.setIn(InputStream.nullInputStream());
            while (true) {
                host.reply(host.answer((Request<?, ?>) requests.readObject(), Duration.ofMillis(requests.readLong())));
            }
        } catch (EOFException e) {
            // The workbench has ended.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private Object answer(Request<?, ?> request, Duration budget) throws InterruptedException {
        Future<Object> result = caller.submit(() -> Objects.requireNonNull(call(request), "it returned null"));
        Stopwatch watch = new Stopwatch(ProcessHandle.current());
        while (true) {
            try {
                return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                return thrown(e.getCause());
            } catch (TimeoutException e) {
                if (Limits.ofTime(budget).isOverTime(watch.wall(), watch.cpu())) {
                    String what = "did not end in " + budget.toMillis() + " ms";
                    return new Failure(Fault.Kind.OUT_OF_TIME, what, List.of(callerThread.getStackTrace()));
                }
            }
        }
    }

    // The workbench has checked the companion's type, and sends only requests that suit it.
    @SuppressWarnings("unchecked")
    private <C> Object call(Request<C, ?> request) throws IOException, ReflectiveOperationException {
        if (companion == null) {
            Object loaded = loader.loadClass(className).getConstructor().newInstance();
            // A Figure may happen to be a Spec too, and must stay what it is.
            companion = className.endsWith(".Spec") ? new CachedSpec((ProblemSpec) loaded) : loaded;
        }
        return request.call((C) companion);
    }

    private static Failure thrown(Throwable error) {
        if (error.getCause() != null
                && (error instanceof ReflectiveOperationException || error instanceof ExceptionInInitializerError)) {
            return thrown(error.getCause());
        }
        Fault.Kind kind = error instanceof OutOfMemoryError ? Fault.Kind.OUT_OF_MEMORY : Fault.Kind.THREW;
        return new Failure(kind, "threw " + error, List.of(error.getStackTrace()));
    }

    private void reportExit() {
        Optional<StackTraceElement[]> exiting = Thread.getAllStackTraces().values().stream()
                .filter(frames -> Arrays.stream(frames)
                        .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")))
                .findAny();
        exiting.ifPresent(frames -> reply(new Failure(Fault.Kind.EXITED, "called System.exit", List.of(frames))));
    }

    private synchronized void reply(Object reply) {
        try {
            replies.reset();
            replies.writeObject(reply);
            replies.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
