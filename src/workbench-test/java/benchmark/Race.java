package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import kit.Checker;
import support.Checkout;
import support.Untimed;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Result.Case;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;

/** Some programs on one input. Each round runs each once, so that a drifting machine slows all alike. */
final class Race {
    /** One of the programs, and its runs. */
    record Racer(Program program, String expected, Grader grader, int everyNthRound, List<Run> runs) {
        double millis() {
            return median(runs.stream().mapToDouble(run -> run.time().toNanos() / 1e6));
        }

        /** Not a number where the system does not report it. */
        double megabytes() {
            return median(runs.stream()
                    .mapToDouble(run -> run.memoryBytes() > 0 ? run.memoryBytes() / (double) (1 << 20) : Double.NaN));
        }
    }

    private static final Settings EXACT = Untimed.settings(Checkout.problem(1780));

    private final String input;
    private final List<Racer> racers = new ArrayList<>();

    Race(String input) {
        this.input = input;
    }

    Racer add(Program program, String expected) {
        return add(program, expected, Optional.empty(), 1);
    }

    Racer add(Program program, String expected, Optional<Checker> checker, int everyNthRound) {
        racers.add(new Racer(program, expected, new Grader(EXACT, checker, false), everyNthRound, new ArrayList<>()));
        return racers.get(racers.size() - 1);
    }

    void run(int rounds) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Path file = Files.writeString(scratch.resolve("input"), input);
            for (int round = 0; round < rounds; round++) {
                for (Racer racer : racers) {
                    if (round % racer.everyNthRound == 0) {
                        Run run = Runner.run(racer.program, file, Limits.GENEROUS);
                        Outcome outcome =
                                racer.grader.grade(Case.generated("", input, Optional.of(racer.expected)), run);
                        if (!outcome.accepted()) {
                            throw new IllegalStateException(racer.program.mainClass() + ": " + outcome);
                        }
                        racer.runs.add(run);
                    }
                }
            }
        }
    }

    /** A cell of a table, which is empty where a program did not take part. */
    static String ratioCell(Optional<Double> ratio) {
        return ratio.map(value -> String.format(Locale.ROOT, " %.2f |", value)).orElse(" |");
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
