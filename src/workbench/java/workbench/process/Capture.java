package workbench.process;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Reads both pipes of a running program, each in its own thread, so that a full pipe never blocks the program. */
final class Capture {
    /** The wait for the end of a pipe has a limit, because a child that escaped can keep the pipe open. */
    private static final int PIPE_WAIT_MILLIS = 5000;

    private static final int FIRST_ERROR_BYTES = 8 << 20;

    private final OutputBuffer output = new OutputBuffer();
    private final ErrorLog errors = new ErrorLog(FIRST_ERROR_BYTES);
    private final Future<?> readingOutput;
    private final Future<?> readingErrors;

    Capture(InputStream outputPipe, InputStream errorPipe) {
        readingOutput = inBackground(() -> outputPipe.transferTo(output));
        readingErrors = inBackground(() -> errorPipe.transferTo(errors));
    }

    boolean isOverLimit() {
        return output.isOverLimit();
    }

    /** Waits for the end of standard output. Call this after the program has ended. */
    String output() throws IOException, InterruptedException {
        awaitEnd(readingOutput);
        return output.text();
    }

    /** Waits for the end of standard error. Call this after the program has ended. */
    String errors() throws IOException, InterruptedException {
        awaitEnd(readingErrors);
        return errors.text();
    }

    private static Future<?> inBackground(Callable<?> work) {
        FutureTask<?> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    private static void awaitEnd(Future<?> reading) throws IOException, InterruptedException {
        try {
            reading.get(PIPE_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw new IOException("part of the program's output was lost to " + e.getCause(), e);
        } catch (TimeoutException e) {
            // The program has ended, so only a child that escaped could print more.
        }
    }
}
