package workbench.spec;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import workbench.process.ErrorLog;
import workbench.process.StackTrace;

/**
 * A call in a Spec's JVM that may decline its input. A decline comes back as a value, because a call that throws ends that
 * JVM.
 *
 * @param value null after a decline, because an Optional cannot be sent
 * @param errors what the call printed on standard error, with the trace of a decline
 */
record Declinable<R>(R value, String errors) implements Serializable {
    /** A {@code catch} in the call may print the trace of a decline, so standard error is read on its way to the user. */
    static <R> Declinable<R> of(Supplier<R> call) {
        PrintStream usual = System.err;
        ErrorLog log = new ErrorLog(0);
        System.setErr(new PrintStream(both(usual, log), true, StandardCharsets.UTF_8));
        try {
            R value = call.get();
            if (StackTrace.showsDecline(log.text())) {
                return new Declinable<>(null, log.text());
            }
            return new Declinable<>(Objects.requireNonNull(value, "it returned null"), "");
        } catch (RuntimeException e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            String errors = log.text() + "\n" + trace;
            if (!StackTrace.showsDecline(errors)) {
                throw e;
            }
            return new Declinable<>(null, errors);
        } finally {
            System.setErr(usual);
        }
    }

    Optional<R> result() {
        return Optional.ofNullable(value);
    }

    private static OutputStream both(PrintStream first, ErrorLog second) {
        return new OutputStream() {
            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                first.write(bytes, offset, length);
                second.write(bytes, offset, length);
            }
        };
    }
}
