package support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.function.IntSupplier;

/** Inputs that arrive as a test wants them to, and a way to run a Main on one inside this JVM. */
public final class Streams {
    public record Printed(String out, String err) {}

    private Streams() {}

    public static InputStream of(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** Like a pipe: each read gives at most {@code chunk} bytes. */
    public static InputStream inChunks(byte[] bytes, IntSupplier chunk) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, chunk.getAsInt()));
            }
        };
    }

    /** Like a terminal that stays open: a read past the text would hang, so it fails. */
    public static InputStream typed(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                if (available() == 0) {
                    throw new AssertionError("waited for more input");
                }
                return super.read(into, offset, length);
            }
        };
    }

    /** Runs a shipped problem's Main. The input must be legal, since bad input ends the JVM. */
    public static Printed runMain(int id, InputStream input) {
        return runMain(Checkout.problem(id).name() + ".Main", input);
    }

    public static synchronized Printed runMain(String className, InputStream input) {
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try {
            System.setIn(input);
            System.setOut(new PrintStream(output, true, UTF_8));
            System.setErr(new PrintStream(errors, true, UTF_8));
            Class.forName(className).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        } finally {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
        return new Printed(output.toString(UTF_8), errors.toString(UTF_8));
    }

    public static String answer(int id, String input) {
        return runMain(id, of(input)).out();
    }
}
