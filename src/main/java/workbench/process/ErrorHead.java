package workbench.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Drains standard error and keeps its start, so that a flood costs neither memory nor disk. */
final class ErrorHead {
    private static final int KEPT_BYTES = 1 << 13;
    private static final int PATIENCE_MILLIS = 500;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final Thread reader;

    ErrorHead(InputStream errors) {
        reader = new Thread(() -> drain(errors));
        reader.setDaemon(true);
        reader.start();
    }

    /** Call after the process has ended. The wait is bounded, since a child that escaped can hold the pipe open. */
    String text() throws InterruptedException {
        reader.join(PATIENCE_MILLIS);
        return kept.toString(StandardCharsets.UTF_8);
    }

    private void drain(InputStream errors) {
        byte[] chunk = new byte[KEPT_BYTES];
        try (errors) {
            for (int count = errors.read(chunk); count >= 0; count = errors.read(chunk)) {
                kept.write(chunk, 0, Math.min(count, KEPT_BYTES - kept.size()));
            }
        } catch (IOException e) {
            // The pipe closed under the reader; what was kept is all there is.
        }
    }
}
