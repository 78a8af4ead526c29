package workbench.process;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;

/**
 * Runs inside every JVM that runs a user's code, and knows what only that JVM can tell on every system. It writes that
 * to a {@link Logbook}, and halts when the workbench is gone. It is copied there alone, so it uses only the JDK. It has
 * no lambda, because the first lambda takes a long time.
 */
public final class Witness implements Runnable, Thread.UncaughtExceptionHandler {
    /** Names the logbook. This is a variable, because on Windows an argument loses letters. */
    static final String LOGBOOK = "WORKBENCH_LOGBOOK";

    /** This variable is set where the system does not tell another process's CPU time. */
    static final String TELLS_CPU = "WORKBENCH_TELLS_CPU";

    /** This system property is the largest stack that a thread gets, in bytes. */
    static final String MAX_STACK = "workbench.maxStack";

    private static final String SKIPS_HEAP = "workbench.skipsHeap";

    /** The flag for a JVM whose memory is of no interest. */
    public static final String NO_HEAP_FIGURE = "-D" + SKIPS_HEAP + "=true";

    /** The size of the one entry. The workbench locks the byte after it, and a lock ends with its process. */
    static final int ENTRY_BYTES = 5 * Long.BYTES;

    private static final int TICK_MILLIS = 100;
    private static final int TICKS_PER_LOCK = 10;
    private static final int OWN_STACK_BYTES = 1 << 20;

    /** If much data survives a collection, the object that should show that collection may survive too. */
    private static final long SMALL_HEAP_BYTES = 32 << 20;

    private static volatile Witness only;
    private static volatile boolean programHasHook;

    private final RandomAccessFile logbook;
    private final boolean tellsHeap = !Boolean.getBoolean(SKIPS_HEAP);
    private final boolean tellsCpu = System.getenv(TELLS_CPU) != null;
    private final long startNanos;
    private final Thread ticker;
    private final WeakReference<Object> lostInFirstCollection = new WeakReference<>(new Object());

    /** It is made at the start, because a thread may die when no memory is left. */
    private final ByteBuffer entry = ByteBuffer.allocate(ENTRY_BYTES);

    private long largestHeapBytes;
    private long heapBytes;
    private long cpuNanos;
    private long ownNanos;
    private volatile long threadStackBytes;
    private volatile boolean lostThread;

    private Witness(String file, long startNanos) throws IOException {
        this.startNanos = startNanos;
        logbook = new RandomAccessFile(file, "rw");
        ticker = newThread();
    }

    /** The user's classes call this before any code of their own. */
    public static void start() throws IOException {
        long startNanos = System.nanoTime();
        String file = System.getenv(LOGBOOK);
        if (only == null && file != null) {
            only = new Witness(file, startNanos);
            Thread.setDefaultUncaughtExceptionHandler(only);
            Runtime.getRuntime().addShutdownHook(only.newThread());
            only.ticker.start();
            only.noteWhileProgramWaits(startNanos);
        }
    }

    /** Stands for {@code Runtime.halt}, which runs no shutdown hook. */
    public static void halt(Runtime runtime, int status) {
        if (only != null) {
            only.noteEnd();
        }
        runtime.halt(status);
    }

    /** Comes before {@code Runtime.addShutdownHook}. */
    public static void expectHook() {
        programHasHook = true;
    }

    /** Gets the stack size that the program asks for in {@code new Thread}, and returns the size that it gets. */
    public static long stack(long asked) {
        long bytes = Math.min(asked, Long.getLong(MAX_STACK, Long.MAX_VALUE));
        if (only != null) {
            only.threadStackBytes = bytes;
        }
        return bytes;
    }

    /** It stands outside the program's group, so that {@code Thread.activeCount} does not count it. */
    @SuppressWarnings("ThreadGroupUsage")
    private Thread newThread() {
        Thread thread =
                new Thread(Thread.currentThread().getThreadGroup().getParent(), this, "witness", OWN_STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void run() {
        if (Thread.currentThread().equals(ticker)) {
            for (long tick = 1; ; tick++) {
                tick(tick % TICKS_PER_LOCK == 0);
            }
        }
        noteEnd();
    }

    /** It sleeps, because a thread that waits in a read would delay the JVM's exit. */
    private void tick(boolean triesLock) {
        try {
            Thread.sleep(TICK_MILLIS);
            if (triesLock && logbook.getChannel().tryLock(ENTRY_BYTES, 1, false) != null) {
                Runtime.getRuntime().halt(1);
            }
            measure();
            write();
        } catch (InterruptedException | IOException | OutOfMemoryError e) {
            // The next tick tries again.
        }
    }

    /** Prints what the JVM would print. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        lostThread = true;
        write();
        System.err.print(StackTrace.UNCAUGHT.concat(thread.getName()).concat("\" "));
        error.printStackTrace(System.err);
    }

    /** Measuring the heap delays the exit, and a daemon thread must not print in that time. A hook may still print. */
    private void noteEnd() {
        long endNanos = System.nanoTime();
        try {
            if (tellsHeap && !programHasHook) {
                new FileOutputStream(FileDescriptor.out).close();
            }
        } catch (IOException | OutOfMemoryError e) {
            // The output stays open for a moment longer.
        }
        noteWhileProgramWaits(endNanos);
    }

    private synchronized void noteWhileProgramWaits(long sinceNanos) {
        measure();
        ownNanos += System.nanoTime() - sinceNanos;
        write();
    }

    private synchronized void measure() {
        try {
            if (tellsHeap) {
                measureHeap();
            }
            if (tellsCpu) {
                cpuNanos = cpuNanos();
            }
        } catch (OutOfMemoryError | LinkageError e) {
            // The program has filled the heap. The figures so far stay.
        }
    }

    /** Before the first collection, the heap in use is its own peak. That saves loading the pools, which is slow. */
    private void measureHeap() {
        Runtime runtime = Runtime.getRuntime();
        largestHeapBytes = Math.max(largestHeapBytes, runtime.totalMemory());
        heapBytes = Math.max(heapBytes, runtime.totalMemory() - runtime.freeMemory());
        if (lostInFirstCollection.get() == null || heapBytes > SMALL_HEAP_BYTES) {
            long peaks = 0;
            boolean isG1 = false;
            for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
                peaks += pool.getType() == MemoryType.HEAP ? pool.getPeakUsage().getUsed() : 0;
                isG1 |= pool.getName().startsWith("G1");
            }
            // G1's pools use the same memory in turns, so their sum can be more than the heap. The serial heap gets no
            // such cap, because it may have grown and shrunk between two looks at its size.
            heapBytes = Math.max(heapBytes, isG1 ? Math.min(peaks, largestHeapBytes) : peaks);
        }
    }

    /** If the system fails to answer, the clock decides. */
    private long cpuNanos() {
        try {
            return ProcessHandle.current()
                    .info()
                    .totalCpuDuration()
                    .orElseThrow()
                    .toNanos();
        } catch (RuntimeException e) {
            return System.nanoTime() - startNanos;
        }
    }

    private synchronized void write() {
        entry.clear().putLong(heapBytes).putLong(cpuNanos).putLong(ownNanos);
        entry.putLong(threadStackBytes).putLong(lostThread ? 1 : 0);
        try {
            logbook.seek(0);
            logbook.write(entry.array());
        } catch (IOException e) {
            // The program must not be disturbed. The last entry stays.
        }
    }
}
