package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import kit.ProblemSpec;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import support.Checkout;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;

/** Times whole processes in interleaved rounds, checks every answer, and prints a Markdown table of medians. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
    /** Slow runs take part in one round of this many. */
    private static final int SLOW_EVERY = 5;

    private enum Racer {
        FLOOR,
        SOLUTION,
        BYTE_BUFFER,
        STRING_TOKENIZER
    }

    @Option(names = "--rounds", description = "Rounds for each input.")
    private int rounds = 31;

    @Option(names = "--java", paramLabel = "FILE", description = "The java launcher to race on.")
    private Path java = Program.THIS_JAVA;

    @Option(
            names = "--bundle",
            paramLabel = "RELEASE",
            description = "Race the bundles, compiled for this Java release, under the judge's flags.")
    private Optional<Integer> bundleRelease = Optional.empty();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, CompileException {
        System.out.println(
                "| Input | Floor ms | Solution ms | x floor | Peak MB (over floor) | byte-buffer ms | Speed-up"
                        + " | string-tokenizer ms | Speed-up |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
        for (Workload workload : Workload.all()) {
            try (Scratch scratch = Scratch.create()) {
                System.out.println(row(workload, race(workload, scratch)));
            }
        }
        return 0;
    }

    private Map<Racer, List<Run>> race(Workload workload, Scratch scratch)
            throws IOException, InterruptedException, CompileException {
        Problem problem = Checkout.problem(workload.id());
        ProblemSpec spec = Checkout.spec(problem).orElseThrow();
        String input = workload.input().get();
        String expected = spec.bruteForce(input);
        Path file = Files.writeString(scratch.resolve("input"), input);
        Map<Racer, Program> programs = new EnumMap<>(Racer.class);
        for (Racer racer : workload.id() == 1780 ? List.of(Racer.values()) : List.of(Racer.FLOOR, Racer.SOLUTION)) {
            programs.put(racer, program(racer, problem, scratch));
        }
        Map<Racer, List<Run>> runs = new EnumMap<>(Racer.class);
        for (int round = 0; round < Math.max(1, workload.heavy() ? rounds / SLOW_EVERY : rounds); round++) {
            for (Racer racer : programs.keySet()) {
                if (racer != Racer.STRING_TOKENIZER || round % SLOW_EVERY == 0) {
                    Run run = Runner.run(programs.get(racer), file, Limits.GENEROUS);
                    // The floor prints how many bytes it read.
                    Outcome outcome = racer == Racer.FLOOR
                            ? new Grader(problem.settings(), Optional.empty()).grade(input, Files.size(file) + "", run)
                            : new Grader(problem.settings(), spec.checker()).grade(input, expected, run);
                    if (!outcome.accepted()) {
                        throw new IllegalStateException(racer + " on " + workload.name() + ": " + outcome);
                    }
                    runs.computeIfAbsent(racer, unused -> new ArrayList<>()).add(run);
                }
            }
        }
        return runs;
    }

    private Program program(Racer racer, Problem problem, Scratch scratch) throws IOException, CompileException {
        Path target = Checkout.REPOSITORY.target();
        String folder = racer.name().toLowerCase(Locale.ROOT).replace("_", "");
        boolean ours = racer == Racer.SOLUTION;
        if (bundleRelease.isEmpty()) {
            return ours
                    ? new Program(java, List.of(), target.resolve("classes").toString(), problem.name() + ".Main")
                    : new Program(
                            java,
                            List.of(),
                            target.resolve("test-classes").toString(),
                            "benchmark." + folder + ".Main");
        }
        SourceFile source = ours
                ? SourceFile.of(problem.source("Main"))
                : SourceFile.of(Checkout.REPOSITORY.root().resolve("src/test/java/benchmark/" + folder + "/Main.java"));
        Submission compiled = Submission.of(new Solution(problem, source, bundleRelease.get(), ours), scratch);
        return new Program(java, Program.JUDGE_FLAGS, compiled.program().classPath(), "Main");
    }

    private static String row(Workload workload, Map<Racer, List<Run>> runs) {
        double floor = median(runs.get(Racer.FLOOR), Benchmark::millis);
        double ours = median(runs.get(Racer.SOLUTION), Benchmark::millis);
        double floorMemory = median(runs.get(Racer.FLOOR), Benchmark::megabytes);
        double memory = median(runs.get(Racer.SOLUTION), Benchmark::megabytes);
        StringBuilder row = new StringBuilder(String.format(
                Locale.ROOT,
                "| %d %s | %.0f | %.0f | %.2f | %s |",
                workload.id(),
                workload.name(),
                floor,
                ours,
                ours / floor,
                Double.isNaN(memory)
                        ? "not available"
                        : String.format(Locale.ROOT, "%.1f (%+.1f)", memory, memory - floorMemory)));
        for (Racer rival : List.of(Racer.BYTE_BUFFER, Racer.STRING_TOKENIZER)) {
            if (runs.containsKey(rival)) {
                double theirs = median(runs.get(rival), Benchmark::millis);
                row.append(String.format(Locale.ROOT, " %.0f | %.2f |", theirs, theirs / ours));
            } else {
                row.append(" | |");
            }
        }
        return row.toString();
    }

    private static double millis(Run run) {
        return run.time().toNanos() / 1e6;
    }

    private static double megabytes(Run run) {
        return run.peakBytes().isPresent() ? run.peakBytes().getAsLong() / (double) (1 << 20) : Double.NaN;
    }

    private static double median(List<Run> runs, ToDoubleFunction<Run> measure) {
        double[] sorted = runs.stream().mapToDouble(measure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
