package workbench.process;

import java.io.IOException;
import java.nio.file.Path;
import workbench.Disk;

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
            // Only Linux tells how much of a stack is in use. So no stack may be larger than the limit.
            Program limited = program.withStacksUpTo(limits.mostBytes());
            ProcessBuilder builder = limited.builder(arguments)
                    .directory(scratch.newFolder().toFile())
                    .redirectInput(input.toFile());
            Jvm jvm = Jvm.start(builder);
            Process process = jvm.process();
            Capture capture = new Capture(process.getInputStream(), process.getErrorStream());
            Watchdog.Task task = (timeout, unit) -> capture.isOverLimit() || process.waitFor(timeout, unit);
            Watchdog.Usage used;
            try (jvm) {
                used = new Watchdog(limits, true).watchRun(jvm, task);
            }
            String output = capture.output();
            String errors = capture.errors();
            Cleanup.haltIfEnding();
            if (used.ending() == Ending.Kind.FINISHED && !capture.isOverLimit()) {
                jvm.requireStarted(output, errors);
            }
            Ending own = jvm.ending(errors);
            long memoryBytes =
                    limits.counted(jvm.residentBytes(), jvm.estimatedBytes() + fullStackBytes(own, jvm, limited));
            Ending ending = own;
            if (capture.isOverLimit()) {
                ending = own.over(Ending.Kind.OVER_OUTPUT);
            } else if (memoryBytes > limits.mostBytes()) {
                ending = own.over(Ending.Kind.OVER_MEMORY);
            } else if (used.ending() != Ending.Kind.FINISHED) {
                ending = own.over(used.ending());
            }
            return new Run(ending, used.time(), used.cpuTime(), memoryBytes, output, errors, Run.Remedy.NONE);
        }
    }

    /** A stack that has overflowed was full. The result is zero if none has. */
    private static long fullStackBytes(Ending ending, Jvm jvm, Program program) {
        if (!ending.hasOverflowedStack()) {
            return 0;
        }
        long asked = jvm.entry().threadStackBytes();
        return asked > 0 ? asked : program.stackBytes();
    }
}
