package workbench.stress;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import workbench.compile.Executable;
import workbench.judge.Submission;
import workbench.process.CallFailure;
import workbench.process.Limits;
import workbench.process.ResidentJvm;
import workbench.process.Run;
import workbench.process.Run.Ending;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.process.Watchdog;

/** Runs a program many times in one resident JVM, and starts another whenever a case ruins it. */
final class Worker implements Closeable {
    private final Path input;
    private final Path output;
    private final ResidentJvm<WorkerHost> jvm;

    Worker(Submission submission, Scratch scratch) throws IOException {
        this(
                new Executable(submission.bundle().classes(), "Main"),
                submission.program().flags(),
                scratch);
    }

    Worker(Executable executable, List<String> flags, Scratch scratch) throws IOException {
        Path files = scratch.newFolder();
        input = files.resolve("input");
        output = files.resolve("output");
        String folder =
                HookInserter.apply(executable.classes()).writeTo(scratch).toString();
        jvm = new ResidentJvm<>(
                new WorkerHost(folder, executable.mainClass(), input.toString(), output.toString()), flags);
        jvm.builder.directory(scratch.newFolder().toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /**
     * A guess at what a fresh JVM would do. It knows nothing of memory, and of standard error only the first uncaught
     * exception. For {@code countsCpu}, see {@link Watchdog}.
     */
    Run run(String text, Duration timeLimit, boolean countsCpu, String... arguments) throws IOException {
        // New files, because some file systems flush one that is truncated and written again.
        Files.deleteIfExists(input);
        Files.deleteIfExists(output);
        Files.writeString(input, text);
        try {
            WorkerHost.Reply reply = jvm.call(
                    host -> host.run(arguments),
                    new Watchdog(Limits.ofTime(timeLimit), Optional.of(output), countsCpu));
            if (reply.spoiled()) {
                close();
            }
            return unmeasured(Ending.EXITED, reply.exitCode(), Runner.readOutput(output), reply.uncaught());
        } catch (CallFailure e) {
            Ending ending = switch (e.kind) {
                case OUT_OF_TIME -> Ending.OVER_TIME;
                case OUT_OF_MEMORY -> Ending.OVER_MEMORY;
                case OVER_OUTPUT -> Ending.OVER_OUTPUT;
                case THREW, LINKAGE, EXITED -> Ending.EXITED;
            };
            return unmeasured(ending, 1, "", "");
        }
    }

    private static Run unmeasured(Ending ending, int exitCode, String output, String errors) {
        return new Run(ending, exitCode, Duration.ZERO, Optional.empty(), OptionalLong.empty(), output, errors);
    }

    @Override
    public void close() {
        jvm.close();
    }
}
