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

/** The stream to or from a resident JVM. A long text goes as bytes, which is quicker than its characters. */
final class Wire {
    private static final int LONG_TEXT = 1 << 12;

    private static final class Utf8 implements Serializable {
        private static final long serialVersionUID = 1L;

        private final byte[] bytes;

        Utf8(String text) {
            bytes = text.getBytes(StandardCharsets.UTF_8);
        }

        private Object readResolve() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    private Wire() {}

    static ObjectOutputStream to(OutputStream target) throws IOException {
        ObjectOutputStream objects = new ObjectOutputStream(new BufferedOutputStream(target, 1 << 16)) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object object) {
                return object instanceof String text && text.length() > LONG_TEXT ? new Utf8(text) : object;
            }
        };
        objects.flush(); // the other side waits for the stream's header
        return objects;
    }

    static void send(ObjectOutputStream stream, Object message) throws IOException {
        stream.reset();
        stream.writeObject(message);
        stream.flush();
    }

    /** The messages as they arrive, and {@code last} when the stream ends or holds something else. */
    static BlockingQueue<Object> from(InputStream source, Object last) {
        BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
        Background.start(() -> {
            try (ObjectInputStream objects = new ObjectInputStream(source)) {
                while (true) {
                    messages.add(objects.readObject());
                }
            } catch (IOException | ClassNotFoundException | OutOfMemoryError e) {
                messages.add(last);
            }
        });
        return messages;
    }
}
