package workbench.process;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Keeps a program's output in memory, up to the limit. A file could fill the disk, or be cut short by a full disk. */
public final class OutputBuffer extends ChunkStream {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private volatile boolean isOverLimit;
    private boolean isClosed;

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (!isClosed) {
            int room = Limits.OUTPUT_BYTES - kept.size();
            kept.write(bytes, offset, Math.min(length, room));
            isOverLimit |= length > room;
        }
    }

    /** Whatever is written after this is dropped. */
    @Override
    public synchronized void close() {
        isClosed = true;
    }

    public boolean isOverLimit() {
        return isOverLimit;
    }

    /** A program may print any bytes, so bytes that are not UTF-8 are replaced. */
    public String text() {
        return kept.toString(StandardCharsets.UTF_8);
    }
}
