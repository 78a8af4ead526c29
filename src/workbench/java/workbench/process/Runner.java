package workbench.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;
import workbench.Disk;
import workbench.process.Run.Ending;

/** Runs a program on one input in a fresh process, within limits. */
public final class Runner {
    private Runner() {}

    /** The input goes into a file, so that a program that never reads it blocks nothing. */
    public static Run run(Program program, String input, Limits limits, String... arguments)
            throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            return run(program, Disk.write(scratch.resolve("input"), input), limits, arguments);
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
            Capture capture = new Capture(process.getInputStream(), process.getErrorStream());
            Watchdog.Task task = (timeout, unit) -> capture.isOverLimit() || process.waitFor(timeout, unit);
            Watchdog.Usage used;
            try (tree) {
                used = new Watchdog(limits, true).watch(tree, start, false, task);
            }
            String output = capture.output();
            String errors = capture.errors();
            Cleanup.haltIfEnding();
            Ending ending = capture.isOverLimit() ? Ending.OVER_OUTPUT : used.ending();
            OptionalLong peakBytes = used.peakBytes() > 0 ? OptionalLong.of(used.peakBytes()) : OptionalLong.empty();
            return new Run(ending, process.exitValue(), used.time(), used.cpu(), peakBytes, output, errors);
        }
    }
}
