package workbench.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;
import workbench.compile.Classes;
import workbench.process.Ending;
import workbench.process.ErrorLog;
import workbench.process.OutputBuffer;
import workbench.process.StackTrace;

/** The inside of a {@link Worker}. It runs a program on an input file, each time in a fresh class loader. */
record WorkerHost(Classes classes, String mainClass, String inputFile) implements Serializable {
    /**
     * How a case ended.
     *
     * @param errors standard error, with the first uncaught exception
     * @param spoiled whether a thread is left running, so that this JVM must not be used again
     * @param mayHaveLostOutput whether the program printed in a way that only a fresh JVM can follow
     */
    record Reply(
            int exitCode,
            boolean lostThread,
            boolean isOverOutput,
            String output,
            String errors,
            boolean spoiled,
            boolean mayHaveLostOutput)
            implements Serializable {
        Ending ending() {
            Ending own = Ending.of(exitCode, lostThread, errors);
            return isOverOutput ? own.over(Ending.Kind.OVER_OUTPUT) : own;
        }
    }

    private static final int POLL_MILLIS = 5;
    private static final int GRACE_MILLIS = 50;
    /** It is not turned into text at once, because a thread may die when no memory is left. */
    private static final AtomicReference<Throwable> UNCAUGHT = new AtomicReference<>();

    private static final ThreadGroup THREADS = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            // An exit, too, ends its thread by throwing.
            if (Hooks.exitCode.isEmpty() && UNCAUGHT.get() == null) {
                UNCAUGHT.set(error);
            }
        }
    };

    Reply run(String[] arguments) throws IOException, InterruptedException {
        try (FileInputStream input = new FileInputStream(inputFile)) {
            OutputBuffer output = new OutputBuffer();
            ErrorLog errors = new ErrorLog(0);
            Hooks.beginCase(input, output, errors);
            UNCAUGHT.set(null);
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(errors, true, StandardCharsets.UTF_8));
            // The JDK's classes stay loaded, so the settings that a program may change in them are restored.
            Properties properties = (Properties) System.getProperties().clone();
            Locale locale = Locale.getDefault();
            TimeZone zone = TimeZone.getDefault();
            Reply reply = runToEnd(arguments, output, errors);
            System.setProperties(properties);
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
            return reply;
        }
    }

    private Reply runToEnd(String[] arguments, OutputBuffer output, ErrorLog errors) throws InterruptedException {
        AtomicBoolean returned = new AtomicBoolean();
        // As in a JVM, a case ends with an exit, or when only daemon threads are left.
        Predicate<Thread> holdsJvm = thread -> !thread.isDaemon();
        Runnable main = () -> {
            returned.set(callMain(arguments));
            // At once, so that a daemon thread that waits for this thread cannot be quicker.
            if (liveThread(holdsJvm.and(thread -> !thread.equals(Thread.currentThread())))
                    .isEmpty()) {
                output.close();
            }
        };
        new Thread(THREADS, main, "main").start();
        for (Optional<Thread> live = liveThread(holdsJvm);
                live.isPresent() && Hooks.exitCode.isEmpty() && !output.isOverLimit();
                live = liveThread(holdsJvm)) {
            live.get().join(POLL_MILLIS);
        }
        // A JVM would end here, so what a daemon thread prints from now on is lost.
        output.close();
        errors.close();
        // A daemon thread could print into the next case. The threads of a parallel stream are idle by now.
        Predicate<Thread> spoils = thread -> !(thread instanceof ForkJoinWorkerThread);
        for (int wait = 0; wait < GRACE_MILLIS && liveThread(spoils).isPresent(); wait++) {
            Thread.sleep(1);
        }
        return new Reply(
                Hooks.exitCode.orElse(returned.get() ? 0 : 1),
                UNCAUGHT.get() != null,
                output.isOverLimit(),
                output.text(),
                errors.text() + uncaughtReport(),
                liveThread(spoils).isPresent(),
                Hooks.DEAD_ENDS.get() != 0);
    }

    private static String uncaughtReport() {
        if (UNCAUGHT.get() == null) {
            return "";
        }
        StringWriter trace = new StringWriter();
        UNCAUGHT.get().printStackTrace(new PrintWriter(trace));
        return "\n" + StackTrace.UNCAUGHT + THREADS.getName() + "\" " + trace;
    }

    private boolean callMain(String[] arguments) {
        try {
            Class<?> type = classes.newLoader(Set.of(Hooks.class)).loadClass(mainClass);
            Method main = mainMethod(type);
            main.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
            return true;
        } catch (ReflectiveOperationException e) {
            THREADS.uncaughtException(Thread.currentThread(), Objects.requireNonNullElse(e.getCause(), e));
            return false;
        }
    }

    /** From Java 25 on, a main method need not be public or static, or take arguments. */
    private static Method mainMethod(Class<?> type) throws NoSuchMethodException {
        return Stream.concat(
                        Stream.of(type.getMethods()),
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(owner -> Stream.of(owner.getDeclaredMethods())))
                .filter(method -> method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers()))
                .filter(method -> method.getParameterCount() == 0
                        || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}))
                .max(Comparator.comparingInt(Method::getParameterCount))
                .orElseThrow(() -> new NoSuchMethodException("main"));
    }

    private static Optional<Thread> liveThread(Predicate<Thread> kind) {
        Thread[] all = new Thread[THREADS.activeCount() + 8];
        return Arrays.stream(all, 0, THREADS.enumerate(all)).filter(kind).findAny();
    }
}
