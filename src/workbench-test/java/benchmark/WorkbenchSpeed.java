package benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import support.Checkout;
import support.Untimed;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Scratch;
import workbench.spec.ChoicePlan;
import workbench.spec.SpecRunner;
import workbench.spec.TimeBudgets;

/** The workbench's commands against doing the same by hand. */
final class WorkbenchSpeed {
    private static final int STRESS_CASES = 3000;
    private static final int FRESH_CASES = 40;

    private WorkbenchSpeed() {}

    /** From the command to the answer, against {@code javac} and then {@code java}. */
    static void printRun(int rounds) throws IOException, InterruptedException {
        System.out.println("| Problem | javac, then java, ms | run ms | Ratio |");
        System.out.println("|---|--:|--:|--:|");
        String java = Program.THIS_JAVA.toString();
        String javac = Program.THIS_JAVA.resolveSibling("javac").toString();
        String jar = Checkout.REPOSITORY.target().resolve("workbench.jar").toString();
        for (int id : List.of(1074, 1780)) {
            Problem problem = Checkout.problem(id);
            StoredCase sample = problem.caseFolder().cases().get(0);
            double[] byHand = new double[rounds];
            double[] run = new double[rounds];
            for (int round = 0; round < rounds; round++) {
                try (Scratch scratch = Scratch.create()) {
                    String classes = scratch.newFolder().toString();
                    String sources = Checkout.REPOSITORY.sources().toString();
                    byHand[round] = millis(
                                    sample,
                                    "",
                                    javac,
                                    "-d",
                                    classes,
                                    "-sourcepath",
                                    sources,
                                    problem.source("Main").toString())
                            + millis(sample, sample.answer(), java, "-cp", classes, problem.name() + ".Main");
                    run[round] = millis(sample, sample.answer(), java, "-jar", jar, "run", String.valueOf(id));
                }
            }
            double theirs = Race.median(Arrays.stream(byHand));
            double ours = Race.median(Arrays.stream(run));
            Benchmark.row("| %d | %.0f | %.0f | %.2f |", id, theirs, ours, ours / theirs);
        }
    }

    private static double millis(StoredCase sample, String expected, String... command)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectInput(sample.inputFile().toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || !output.equals(expected)) {
            throw new IllegalStateException(List.of(command) + " printed " + output);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Cases a second, against a fresh JVM for each case that only ever gets the smallest input. */
    static void printStress() throws Exception {
        System.out.println("| Problem | stress | A JVM a case | Ratio |");
        System.out.println("|---|--:|--:|--:|");
        for (Problem problem : Checkout.REPOSITORY.problems()) {
            try (Scratch scratch = Scratch.create();
                    SpecRunner spec = new SpecRunner(problem, TimeBudgets.USUAL, scratch)) {
                if (spec.canSearch()) {
                    Submission submission = Submission.of(Solution.of(problem, Optional.empty()), scratch);
                    String smallest = spec.generate(new long[0], new ChoicePlan.Smallest()).input;
                    long start = System.nanoTime();
                    long cases = Untimed.search(spec, submission, STRESS_CASES, scratch)
                            .cases();
                    long middle = System.nanoTime();
                    for (int i = 0; i < FRESH_CASES; i++) {
                        submission.run(smallest, Limits.GENEROUS);
                    }
                    double worker = 1e9 * (double) cases / (double) (middle - start);
                    double fresh = 1e9 * FRESH_CASES / (double) (System.nanoTime() - middle);
                    Benchmark.row("| %s | %.0f | %.0f | %.0f |", problem.id(), worker, fresh, worker / fresh);
                }
            }
        }
    }
}
