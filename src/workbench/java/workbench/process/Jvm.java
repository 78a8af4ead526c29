package workbench.process;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import workbench.ToolException;

/** A running JVM with a {@link Witness}. Its figures come from the witness, and from the system where that tells them. */
public final class Jvm implements Closeable {
    /** What a JVM keeps resident besides its heap, as measured on Linux. */
    private static final long BYTES_BESIDE_HEAP = 36 << 20;

    private static final int MAX_QUOTED_LINES = 5;

    final long startNanos;

    private final Scratch scratch;
    private final Logbook logbook;
    private final ProcessTree tree;
    private Duration cpuTime = Duration.ZERO;
    private long residentBytes;

    private Jvm(ProcessBuilder builder) throws IOException {
        List<String> command = builder.command();
        scratch = Scratch.create();
        try {
            logbook = scratch.closing(new Logbook(scratch));
            builder.environment().put(Witness.LOGBOOK, logbook.path.toString());
            if (!ProcessProbe.tellsCpuTime()) {
                builder.environment().put(Witness.TELLS_CPU, "true");
            }
            builder.command(ClassPathLink.withReadableClassPath(builder, scratch));
            startNanos = System.nanoTime();
            tree = scratch.closing(new ProcessTree(builder));
        } catch (IOException e) {
            scratch.close();
            throw e;
        } finally {
            // The builder may start another JVM, and a link ends with this JVM.
            builder.command(command);
        }
    }

    public static Jvm start(ProcessBuilder builder) throws IOException {
        return Cleanup.uninterrupted(() -> new Jvm(builder));
    }

    public Process process() {
        return tree.root();
    }

    /** For a program whose standard error goes straight to the user. While it runs, only a dead thread shows. */
    public Ending ending() {
        requireStarted("", "");
        return ending("");
    }

    /** A JVM that has failed before the program's first line tells nothing about the program. Takes what it printed. */
    void requireStarted(String output, String errors) {
        if (!process().isAlive() && process().exitValue() != 0 && !entry().hasStarted()) {
            String words = (errors + "\n" + output)
                    .lines()
                    .map(line -> line.replaceFirst("^#", "").strip())
                    .filter(line -> !line.isEmpty())
                    .limit(MAX_QUOTED_LINES)
                    .collect(Collectors.joining("; "));
            throw new ToolException("a JVM did not start: "
                    + (words.isEmpty() ? "it exited with " + process().exitValue() : words));
        }
    }

    Ending ending(String errors) {
        return Ending.of(process().isAlive() ? 0 : process().exitValue(), entry().lostThread(), errors);
    }

    Logbook.Entry entry() {
        return logbook.read();
    }

    /** Of all its threads. */
    Duration cpuTime() {
        if (!ProcessProbe.tellsCpuTime()) {
            return entry().cpuTime();
        } else if (process().isAlive()) {
            cpuTime = ProcessProbe.cpuTime(process()).orElse(cpuTime);
        }
        return cpuTime;
    }

    /** The peak of the whole process, where the system tells it. Elsewhere it is zero. */
    long residentBytes() {
        if (process().isAlive()) {
            residentBytes = Math.max(residentBytes, ProcessProbe.peakBytes(process()));
        }
        return residentBytes;
    }

    /** The peak of the whole process as the witness sees it, which is without stacks. It is zero before the start. */
    long estimatedBytes() {
        long heapBytes = entry().heapBytes();
        return heapBytes == 0 ? 0 : heapBytes + BYTES_BESIDE_HEAP;
    }

    void noteChildren() {
        tree.noteChildren();
    }

    /** Kills the JVM and all that it has started. Its figures can still be read. */
    @Override
    public void close() {
        scratch.close();
    }
}
