package workbench.process;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Keeps standard error. Of a flood it keeps the start, the end, and the first of each kind of stack trace between. */
public final class ErrorLog extends ChunkStream {
    /** More than the longest stack trace that the JVM prints. */
    private static final int TAIL_BYTES = 1 << 18;

    private static final String GAP = "\n(a flood of standard error is left out here)\n";

    /** A character for each byte, because a write may end inside a letter. */
    private final StringBuilder kept = new StringBuilder();

    private final List<String> awaited = new ArrayList<>(List.of(StackTrace.UNCAUGHT, "\n" + StackTrace.FRAME));

    /** Where the text that may still be dropped begins. */
    private int tailStart;

    private boolean isClosed;

    /** The first {@code headBytes} are always kept. */
    public ErrorLog(int headBytes) {
        tailStart = headBytes;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (!isClosed) {
            kept.append(new String(bytes, offset, length, StandardCharsets.ISO_8859_1));
            if (kept.length() > tailStart + 2 * TAIL_BYTES) {
                shorten();
            }
        }
    }

    /** Whatever is written after this is dropped. */
    @Override
    public synchronized void close() {
        isClosed = true;
    }

    public synchronized String text() {
        return new String(kept.toString().getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    private void shorten() {
        for (String mark : List.copyOf(awaited)) {
            int found = kept.indexOf(mark, tailStart - TAIL_BYTES);
            if (found >= 0) {
                awaited.remove(mark);
                tailStart = Math.max(tailStart, found + TAIL_BYTES);
            }
        }
        if (kept.length() > tailStart + 2 * TAIL_BYTES) {
            kept.replace(tailStart, kept.length() - TAIL_BYTES, GAP);
        }
    }
}
