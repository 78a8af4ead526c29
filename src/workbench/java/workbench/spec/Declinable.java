package workbench.spec;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import workbench.process.ChunkStream;
import workbench.process.ErrorLog;
import workbench.process.StackTrace;

/**
 * A call in a Spec's JVM that may decline its input. A decline comes back as a value, because a call that throws ends that
 * JVM.
 *
 * @param value null after a decline, because an Optional cannot be sent
 * @param errors what the call printed on standard error, and the trace of a decline
 */
record Declinable<R>(R value, String errors) implements Serializable {
    /** A {@code catch} in the call may print the trace of a decline or of a crash, so standard error is read on its way to the user. */
    static <R> Declinable<R> of(Supplier<R> call) {
        PrintStream usual = System.err;
        Tap tap = new Tap(usual);
        System.setErr(new PrintStream(tap, true, StandardCharsets.UTF_8));
        boolean hasDeclined = false;
        try {
            R value = call.get();
            String errors = tap.all.text();
            hasDeclined = StackTrace.showsDecline(errors);
            return new Declinable<>(hasDeclined ? null : Objects.requireNonNull(value, "it returned null"), errors);
        } catch (RuntimeException e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            String errors = tap.all.text() + "\n" + trace;
            hasDeclined = StackTrace.showsDecline(errors);
            if (!hasDeclined) {
                throw e;
            }
            return new Declinable<>(null, errors);
        } finally {
            System.setErr(usual);
            if (!hasDeclined) {
                usual.print(tap.held.text());
            }
        }
    }

    Optional<R> result() {
        return Optional.ofNullable(value);
    }

    /** Passes text on until it names the exception of a decline. A search would otherwise show that trace very often. */
    private static final class Tap extends ChunkStream {
        final ErrorLog all = new ErrorLog(0);
        final ErrorLog held = new ErrorLog(0);

        private final PrintStream usual;
        private boolean isHolding;

        Tap(PrintStream usual) {
            this.usual = usual;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            all.write(bytes, offset, length);
            isHolding |= new String(bytes, offset, length, StandardCharsets.UTF_8)
                    .contains(UnsupportedOperationException.class.getName());
            if (isHolding) {
                held.write(bytes, offset, length);
            } else {
                usual.write(bytes, offset, length);
            }
        }
    }
}
