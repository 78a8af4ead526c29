package workbench.stress;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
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
import workbench.stress.WorkerMain.Reply;

/** Runs a solution many times in one {@link WorkerMain} JVM, and starts another whenever a case ruins it. */
final class Worker implements Closeable {
    private static final int POLL_MILLIS = 10;

    private final Path input;
    private final Path output;
    private final ProcessBuilder builder;
    private ProcessTree process;
    private BlockingQueue<Reply> replies;

    Worker(Submission submission, Scratch scratch) throws IOException {
        Path classes = Redirection.apply(submission.bundle().classes()).writeTo(scratch);
        Path files = scratch.newFolder();
        input = files.resolve("input");
        output = files.resolve("output");
        builder = Program.judged(Program.WORKBENCH_CODE, WorkerMain.class.getName())
                .builder(classes.toString(), input.toString(), output.toString())
                .directory(scratch.newFolder().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** A guess at what a fresh JVM would do. It knows nothing of memory or of standard error. */
    Run run(String text, Duration timeLimit) throws IOException, InterruptedException {
        if (process == null || !process.root().isAlive()) {
            start();
        }
        // New files, because some file systems flush one that is truncated and written again.
        Files.deleteIfExists(input);
        Files.deleteIfExists(output);
        Files.writeString(input, text);
        long start = System.nanoTime();
        process.root().getOutputStream().write('\n');
        process.root().getOutputStream().flush();

        Limits limits = new Limits(timeLimit, Long.MAX_VALUE);
        Reply reply = null;
        Ending ending = Ending.EXITED;
        Duration time = Duration.ZERO;
        while (reply == null && ending == Ending.EXITED) {
            reply = replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            time = Duration.ofNanos(System.nanoTime() - start);
            ending = Runner.ending(limits, time, 0, output.toFile().length());
        }
        if (reply != Reply.SUCCEEDED && reply != Reply.FAILED) {
            close();
        }
        boolean succeeded =
                ending == Ending.EXITED && (reply == Reply.SUCCEEDED || reply == Reply.SUCCEEDED_AND_SPOILED);
        return new Run(
                ending, succeeded ? 0 : 1, time, OptionalLong.empty(), succeeded ? Runner.readOutput(output) : "", "");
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
        if (replies.poll(1, TimeUnit.MINUTES) != Reply.READY) {
            throw new ToolException("the worker JVM did not start");
        }
    }

    /** Other lines, such as the JVM's own warnings, are passed over. A worker that dies has failed its case. */
    private static void forward(BufferedReader lines, BlockingQueue<Reply> queue) {
        try (lines) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String name = line;
                Arrays.stream(Reply.values())
                        .filter(reply -> reply.name().equals(name))
                        .forEach(queue::add);
            }
        } catch (IOException e) {
            // The same as the end of the stream.
        }
        queue.add(Reply.FAILED_AND_SPOILED);
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
