package workbench.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import workbench.process.Run.Ending;

/** Runs a program on one input in a fresh process, within limits. */
public final class Runner {
    /** The wait for the end of a pipe has a limit, because a child that escaped can keep the pipe open. */
    private static final int PIPE_WAIT_MILLIS = 5000;

    private Runner() {}

    /** The input goes into a file, so that a program that never reads it blocks nothing. */
    public static Run run(Program program, String input, Limits limits, String... arguments)
            throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            return run(program, Files.writeString(scratch.resolve("input"), input), limits, arguments);
        }
    }

    public static Run run(Program program, Path input, Limits limits, String... arguments)
            throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            ProcessBuilder builder = program.builder(arguments)
                    .directory(scratch.newFolder().toFile())
                    .redirectInput(input.toFile());
            long start = System.nanoTime();
            ProcessTree tree = ProcessTree.start(builder);
            Process process = tree.root();
            ErrorLog errors = new ErrorLog();
            OutputBuffer output = new OutputBuffer();
            Future<?> readingErrors = inBackground(() -> errors.drain(process.getErrorStream()));
            Future<?> readingOutput =
                    inBackground(() -> process.getInputStream().transferTo(output));
            Watchdog.Task task = (timeout, unit) -> output.isOverLimit() || process.waitFor(timeout, unit);
            Watchdog.Usage used;
            try (tree) {
                used = new Watchdog(limits, true).watch(tree, start, false, task);
            }
            awaitEnd(readingOutput);
            awaitEnd(readingErrors);
            String errorText = errors.kept.toString();
            Cleanup.haltIfEnding();
            Ending ending = output.isOverLimit() ? Ending.OVER_OUTPUT : used.ending();
            OptionalLong peakBytes = used.peakBytes() > 0 ? OptionalLong.of(used.peakBytes()) : OptionalLong.empty();
            return new Run(ending, process.exitValue(), used.time(), used.cpu(), peakBytes, output.text(), errorText);
        }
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
