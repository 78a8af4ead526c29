package workbench.worker;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import workbench.process.ErrorLog;
import workbench.process.OutputBuffer;

/** What a solution in a worker calls in place of the process-wide parts of the JDK. See {@link HookInserter}. */
public final class Hooks {
    /** How many ways to standard output the program has opened that do not lead to the buffer. */
    static final AtomicInteger DEAD_ENDS = new AtomicInteger();

    private static volatile FileInputStream input;
    private static volatile OutputBuffer output;
    private static volatile ErrorLog errors;

    static volatile OptionalInt exitCode = OptionalInt.empty();

    private Hooks() {}

    static void beginCase(FileInputStream caseInput, OutputBuffer caseOutput, ErrorLog caseErrors) {
        errors = caseErrors;
        input = caseInput;
        output = caseOutput;
        exitCode = OptionalInt.empty();
    }

    public static FileDescriptor in() throws IOException {
        return input.getFD();
    }

    /** Memory has no file descriptor, so this one leads nowhere until {@link #redirect} replaces its stream. */
    public static FileDescriptor out() {
        DEAD_ENDS.incrementAndGet();
        return new FileDescriptor();
    }

    /** Gets each file stream that the program makes, and replaces a stream that was made from {@link #out}. */
    public static FileOutputStream redirect(FileOutputStream stream) throws IOException {
        if (stream.getFD().valid()) {
            return stream;
        }
        DEAD_ENDS.decrementAndGet();
        return new StandInStream(output, DEAD_ENDS::incrementAndGet);
    }

    /** Ends the case. The streams are closed first, because a real exit runs no catch or finally block that could print. */
    public static synchronized void exit(int status) {
        output.close();
        errors.close();
        exitCode = OptionalInt.of(exitCode.orElse(status));
        throw new Error("exit");
    }

    /** Stands for the instance methods {@code exit} and {@code halt}. */
    public static void exit(Runtime unused, int status) {
        exit(status);
    }
}
