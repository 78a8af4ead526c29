package workbench.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import workbench.process.Run.Ending;

/**
 * Runs a program on one input in a fresh process, within limits. Input and output are files, not pipes, so a program
 * that never reads, or a child that keeps them open, blocks nothing.
 */
public final class Runner {
    /** A JVM takes about this long to exit, so the last look at its memory comes after the peak. */
    private static final int POLL_MILLIS = 5;
    /** Listing processes is slow enough to disturb a short run, so it is done on few polls. */
    private static final int POLLS_PER_CHILD_SCAN = 40;

    private static final String PEAK_FIELD = "VmHWM:";

    private Runner() {}

    public static Run run(Program program, String input, Limits limits) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            return run(program, Files.writeString(scratch.resolve("input"), input), limits);
        }
    }

    public static Run run(Program program, Path input, Limits limits) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Path output = scratch.resolve("output");
            ProcessBuilder builder = program.builder()
                    .directory(scratch.newFolder().toFile())
                    .redirectInput(input.toFile())
                    .redirectOutput(output.toFile());
            ProcessTree tree = ProcessTree.start(builder);
            Process process = tree.root();
            ErrorLog errors = new ErrorLog(process.getErrorStream());
            long peak = 0;
            Ending ending = Ending.EXITED;
            Duration time = Duration.ZERO;
            Optional<Duration> cpu = Optional.empty();
            try (tree) {
                boolean exited = false;
                for (int poll = 1; !exited && ending == Ending.EXITED; poll++) {
                    peak = Math.max(peak, peakSoFar(process));
                    cpu = tree.cpuTime();
                    if (poll % POLLS_PER_CHILD_SCAN == 0) {
                        tree.noteChildren();
                    }
                    exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
                    time = Duration.ofNanos(tree.elapsedNanos());
                    ending = Ending.of(limits, time, cpu, peak, Files.size(output));
                }
            }
            String text = readOutput(output);
            String errorText = errors.text();
            Cleanup.haltIfEnding();
            OptionalLong peakBytes = peak > 0 ? OptionalLong.of(peak) : OptionalLong.empty();
            return new Run(ending, process.exitValue(), time, cpu, peakBytes, text, errorText);
        }
    }

    /** A program may print any bytes, so malformed ones are replaced and not refused. */
    public static String readOutput(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(Limits.OUTPUT_BYTES), StandardCharsets.UTF_8);
        }
    }

    /** Linux keeps the high-water mark of resident memory, in kB. Zero means unknown. */
    private static long peakSoFar(Process process) {
        try {
            String status =
                    Files.readString(Path.of("/proc/" + process.pid() + "/status"), StandardCharsets.ISO_8859_1);
            int at = status.indexOf(PEAK_FIELD);
            return at < 0
                    ? 0
                    : Long.parseLong(status.substring(at + PEAK_FIELD.length(), status.indexOf("kB", at))
                                    .strip())
                            << 10;
        } catch (IOException e) {
            return 0;
        }
    }
}
