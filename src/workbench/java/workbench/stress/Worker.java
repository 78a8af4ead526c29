package workbench.stress;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import workbench.ToolException;
import workbench.judge.Submission;
import workbench.process.Limits;
import workbench.process.ProcessTree;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Run.Ending;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.process.Stopwatch;

/** Runs a solution many times in one {@link WorkerMain} JVM, and starts another whenever a case ruins it. */
final class Worker implements Closeable {
    private static final int POLL_MILLIS = 10;

    private final Path input;
    private final Path output;
    private final ProcessBuilder builder;
    private ProcessTree process;
    private BlockingQueue<Reply> replies;

    Worker(Submission submission, Scratch scratch) throws IOException {
        Path classes = HookInserter.apply(submission.bundle().classes()).writeTo(scratch);
        Path files = scratch.newFolder();
        input = files.resolve("input");
        output = files.resolve("output");
        builder = Program.of(submission.program().flags(), Program.WORKBENCH_CODE, WorkerMain.class.getName())
                .builder(classes.toString(), input.toString(), output.toString())
                .directory(scratch.newFolder().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /**
     * A guess at what a fresh JVM would do. It knows nothing of memory, and of standard error only whether a thread
     * crashed. Without {@code fairTime}, the wall clock alone decides, which is quick but unfair on a busy machine.
     */
    Run run(String text, Duration timeLimit, boolean fairTime) throws IOException, InterruptedException {
        if (process == null || !process.root().isAlive()) {
            start();
        }
        // New files, because some file systems flush one that is truncated and written again.
        Files.deleteIfExists(input);
        Files.deleteIfExists(output);
        Files.writeString(input, text);
        Stopwatch watch = new Stopwatch(process.root().toHandle());
        process.root().getOutputStream().write('\n');
        process.root().getOutputStream().flush();

        Reply reply = null;
        Ending ending = Ending.EXITED;
        while (reply == null && ending == Ending.EXITED) {
            reply = replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            Optional<Duration> cpu = fairTime && reply == null ? watch.cpu() : Optional.empty();
            Duration time = reply == null ? watch.wall() : Duration.ZERO;
            ending = Ending.of(
                    Limits.ofTime(timeLimit), time, cpu, 0, output.toFile().length());
        }
        if (reply == null || reply.spoiled()) {
            close();
        }
        boolean succeeded = ending == Ending.EXITED && reply.succeeded();
        return new Run(
                ending,
                succeeded ? 0 : 1,
                watch.wall(),
                Optional.empty(),
                OptionalLong.empty(),
                succeeded ? Runner.readOutput(output) : "",
                succeeded && reply.threadCrashed() ? Run.UNCAUGHT : "");
    }

    private void start() throws IOException, InterruptedException {
        close();
        process = ProcessTree.start(builder);
        BlockingQueue<Reply> queue = new LinkedBlockingQueue<>();
        BufferedReader lines = process.root().inputReader(StandardCharsets.UTF_8);
        Thread reader = new Thread(() -> forward(lines, queue));
        reader.setDaemon(true);
        reader.start();
        replies = queue;
        if (!Reply.READY.equals(replies.poll(1, TimeUnit.MINUTES))) {
            throw new ToolException("the worker JVM did not start");
        }
    }

    /** Other lines, such as the JVM's own warnings, are passed over. A worker that dies has failed its case. */
    private static void forward(BufferedReader lines, BlockingQueue<Reply> queue) {
        try (lines) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Reply.parse(line).ifPresent(queue::add);
            }
        } catch (IOException e) {
            // The same as the end of the stream.
        }
        queue.add(Reply.DIED);
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
