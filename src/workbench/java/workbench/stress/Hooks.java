package workbench.stress;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.OptionalInt;

/** What a solution in a worker calls in place of the process-wide parts of the JDK. See {@link HookInserter}. */
public final class Hooks {
    private static volatile FileInputStream input;
    private static volatile FileOutputStream output;
    private static volatile OptionalInt exitCode = OptionalInt.empty();

    private Hooks() {}

    static void beginCase(FileInputStream caseInput, FileOutputStream caseOutput) {
        input = caseInput;
        output = caseOutput;
        exitCode = OptionalInt.empty();
    }

    static OptionalInt exitCode() {
        return exitCode;
    }

    public static FileDescriptor in() throws IOException {
        return input.getFD();
    }

    public static FileDescriptor out() throws IOException {
        return output.getFD();
    }

    /**
     * Ends the case. The output is closed first, because a real exit runs no catch or finally block that could print.
     */
    public static synchronized void exit(int status) {
        if (exitCode.isEmpty()) {
            try {
                output.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            exitCode = OptionalInt.of(status);
        }
        throw new Error("exit");
    }

    /** Stands for the instance methods {@code exit} and {@code halt}. */
    public static void exit(Runtime unused, int status) {
        exit(status);
    }
}
