package workbench.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Runs a program on one input in a fresh process, within limits. Input and output are files, not pipes, so a program
 * that never reads, or a child that keeps them open, blocks nothing.
 */
public final class Runner {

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
            long start = System.nanoTime();
            ProcessTree tree = ProcessTree.start(builder);
            Process process = tree.root();
            ErrorLog errors = new ErrorLog(process.getErrorStream());
            Watchdog.Usage used;
            try (tree) {
                used = new Watchdog(limits, Optional.of(output), true).watch(tree, start, false, process::waitFor);
            }
            String text = readOutput(output);
            String errorText = errors.text();
            Cleanup.haltIfEnding();
            OptionalLong peakBytes = used.peakBytes() > 0 ? OptionalLong.of(used.peakBytes()) : OptionalLong.empty();
            return new Run(used.ending(), process.exitValue(), used.time(), used.cpu(), peakBytes, text, errorText);
        }
    }

    /** A program may print any bytes, so malformed ones are replaced and not refused. */
    public static String readOutput(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(Limits.OUTPUT_BYTES), StandardCharsets.UTF_8);
        }
    }
}
