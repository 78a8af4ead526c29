package workbench.process;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The stream to or from a resident JVM. An object that was sent must not change, because the stream remembers it. */
final class Wire extends ObjectOutputStream {
    private static final int LONG_TEXT = 1 << 12;

    /** A reset frees what both sides remember, but then every class is described again, which is slow. */
    private static final int WEIGHT_PER_RESET = 8 << 20;

    /** A long text goes as bytes, which is quicker than its characters. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Utf8(byte[] bytes) implements Serializable {
        private Object readResolve() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    /** A rough count of the bytes that both sides remember. */
    private long weight;

    Wire(OutputStream target) throws IOException {
        super(new BufferedOutputStream(target, 1 << 16));
        enableReplaceObject(true);
        flush(); // the other side waits for the stream's header
    }

    @Override
    protected Object replaceObject(Object object) {
        weight += object instanceof byte[] bytes ? bytes.length : LONG_TEXT;
        return object instanceof String text && text.length() > LONG_TEXT
                ? new Utf8(text.getBytes(StandardCharsets.UTF_8))
                : object;
    }

    void send(Object message) throws IOException {
        if (weight > WEIGHT_PER_RESET) {
            reset();
            weight = 0;
        }
        writeObject(message);
        flush();
    }

    /** The messages as they arrive, and {@code last} when the stream ends or holds something else. */
    static BlockingQueue<Object> from(InputStream source, Object last) {
        BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
        Runnable reading = () -> {
            try (ObjectInputStream objects = new ObjectInputStream(source)) {
                while (true) {
                    messages.add(objects.readObject());
                }
            } catch (IOException | ClassNotFoundException | OutOfMemoryError e) {
                messages.add(last);
            }
        };
        new Thread(reading).start();
        return messages;
    }
}
