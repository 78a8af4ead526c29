package workbench.worker;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import workbench.Disk;
import workbench.compile.Classes;
import workbench.process.CallFailure;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.ResidentJvm;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.process.Watchdog;

/** Runs a program many times in one resident JVM, and starts another whenever a case ruins it. */
public final class Worker {
    private static final String SLOW =
            "prints through FileDescriptor.out in a way that needs a new JVM for each case, which is slow; write to System.out instead, as in new OutputStreamWriter(System.out)";

    private final Program program;
    private final Path input;
    private final ResidentJvm<WorkerHost> jvm;
    private final Consumer<String> advice;
    private boolean needsFreshJvms;

    /** {@code program} runs the same classes in a fresh JVM. {@code advice} gets a sentence without its subject. */
    public Worker(Classes classes, Program program, Consumer<String> advice, Scratch scratch) throws IOException {
        this.advice = advice;
        this.program = program;
        input = scratch.newFolder().resolve("input");
        WorkerHost host = new WorkerHost(HookInserter.apply(classes), program.mainClass(), input.toString());
        jvm = new ResidentJvm<>(host, program.flags(), scratch);
        jvm.builder.directory(scratch.newFolder().toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /**
     * A guess at what a fresh JVM would do. It measures nothing, and runs no shutdown hook. For
     * {@code countsCpu}, see {@link Watchdog}.
     */
    public Run run(String text, Duration timeLimit, boolean countsCpu, String... arguments)
            throws IOException, InterruptedException {
        Limits limits = Limits.ofTime(timeLimit);
        if (needsFreshJvms) {
            return Runner.run(program, text, limits, arguments);
        }
        replaceInput(text);
        try {
            WorkerHost.Reply reply = jvm.call(host -> host.run(arguments), new Watchdog(limits, countsCpu));
            if (reply.mayHaveLostOutput()) {
                needsFreshJvms = true;
                stop();
                advice.accept(SLOW);
                return Runner.run(program, text, limits, arguments);
            } else if (reply.spoiled()) {
                stop();
            }
            return Run.unmeasured(reply.ending(), reply.output(), reply.errors());
        } catch (CallFailure e) {
            return Run.failed(e.ending);
        }
    }

    public void stop() {
        jvm.stop();
    }

    /** A new file, because some file systems flush a file that is truncated and written again. */
    private void replaceInput(String text) throws IOException {
        try {
            Files.deleteIfExists(input);
        } catch (FileSystemException e) {
            // On Windows, a file stays in use after a program has mapped it into memory.
            stop();
            Files.deleteIfExists(input);
        }
        Disk.write(input, text);
    }
}
