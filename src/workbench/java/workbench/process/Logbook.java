package workbench.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import workbench.ToolException;

/** The file in which one JVM's {@link Witness} keeps its latest entry. The JVM halts when this is no longer open. */
final class Logbook implements Closeable {
    /**
     * All figures are zero until the witness has started.
     *
     * @param heapBytes the peak of the heap, with its garbage
     * @param cpuTime zero where the system tells it
     * @param ownTime how long the program has waited for the witness
     * @param threadStackBytes the stack size of the last thread that the program made with a size
     * @param lostThread whether a thread has died of an exception
     */
    record Entry(long heapBytes, Duration cpuTime, Duration ownTime, long threadStackBytes, boolean lostThread) {
        /** The witness starts before any of the program's code, and that takes some time. */
        boolean hasStarted() {
            return !ownTime.isZero();
        }
    }

    final Path path;

    /** The only handle, because closing any other handle would end the lock too. */
    private final RandomAccessFile file;

    private final byte[] latest = new byte[Witness.ENTRY_BYTES];
    private boolean isClosed;

    /** The file has its full size from the start, so that a full disk cannot lose an entry. */
    Logbook(Scratch scratch) throws IOException {
        path = scratch.resolve("logbook");
        scratch.write(path, latest);
        file = new RandomAccessFile(path.toFile(), "rw");
        file.getChannel().lock(Witness.ENTRY_BYTES, 1, false);
    }

    /** This also works after the close. */
    synchronized Entry read() {
        try {
            if (!isClosed) {
                file.seek(0);
                file.readFully(latest);
            }
        } catch (IOException e) {
            throw new ToolException("cannot read " + path + ": " + e.getMessage(), e);
        }
        ByteBuffer entry = ByteBuffer.wrap(latest);
        return new Entry(
                entry.getLong(),
                Duration.ofNanos(entry.getLong()),
                Duration.ofNanos(entry.getLong()),
                entry.getLong(),
                entry.getLong() != 0);
    }

    @Override
    public synchronized void close() throws IOException {
        try (file) {
            read();
            isClosed = true;
        }
    }
}
