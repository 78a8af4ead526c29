package benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import support.Checkout;
import support.Untimed;
import workbench.Sandbox;
import workbench.compile.Executable;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.judge.SubmitFile;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.ChoicePlan;
import workbench.spec.TimeBudgets;

/** The workbench's commands against doing the same by hand. */
final class WorkbenchSpeed {
    private static final int STRESS_CASES = 3000;
    private static final int FRESH_CASES = 40;

    private static final String WB = Checkout.REPOSITORY
            .root()
            .resolve(File.separatorChar == '/' ? "wb" : "wb.cmd")
            .toString();

    private WorkbenchSpeed() {}

    /** From the command to the answer or the file to submit, against {@code javac} and then {@code java} on each sample. */
    static void printRun(int rounds) throws IOException, InterruptedException {
        System.out.println("| Problem | Command | javac, then java, ms | wb ms | Ratio |");
        System.out.println("|---|---|--:|--:|--:|");
        for (int id : List.of(1074, 1780)) {
            try (Scratch scratch = Scratch.create()) {
                // As a contestant has it: two samples, and no Spec.
                Sandbox sandbox = new Sandbox(scratch.newFolder()).with("common");
                Problem problem = sandbox.problem(id);
                sandbox.source(
                        problem.name() + "/Main.java",
                        Files.readString(Checkout.problem(id).source("Main")));
                StoredCase sample = Checkout.problem(id).caseFolder().cases().get(0);
                for (String name : List.of("a", "b")) {
                    sandbox.write("testdata/" + problem.name() + "/" + name + ".in", sample.input());
                    sandbox.write("testdata/" + problem.name() + "/" + name + ".out", sample.answer());
                }
                sandbox.write("testdata/" + problem.name() + "/problem.properties", "release=11");
                race(problem, sample, "run", 1, sample.answer(), rounds);
                race(problem, sample, "judge", 2, "Submit: ", rounds);
            }
        }
    }

    private static void race(
            Problem problem, StoredCase sample, String command, int samples, String printed, int rounds)
            throws IOException, InterruptedException {
        String java = Program.THIS_JAVA.toString();
        String javac = Program.THIS_JAVA.resolveSibling("javac").toString();

        String[] ours = {WB, "--root", problem.repository().root().toString(), command, problem.name()};
        millis(sample.inputFile(), printed, ours); // it may have to build first
        double[] byHand = new double[rounds];
        double[] byWorkbench = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            try (Scratch scratch = Scratch.create()) {
                String classes = scratch.newFolder().toString();
                String sources = problem.repository().sources().toString();
                byHand[round] = millis(
                        sample.inputFile(),
                        "",
                        javac,
                        "-d",
                        classes,
                        "-sourcepath",
                        sources,
                        problem.source("Main").toString());
                for (int i = 0; i < samples; i++) {
                    byHand[round] +=
                            millis(sample.inputFile(), sample.answer(), java, "-cp", classes, problem.name() + ".Main");
                }
                Files.deleteIfExists(SubmitFile.pathOf(problem));
                byWorkbench[round] = millis(sample.inputFile(), printed, ours);
            }
        }
        double hand = Race.median(Arrays.stream(byHand));
        double workbench = Race.median(Arrays.stream(byWorkbench));
        Benchmark.row("| %s | %s | %.0f | %.0f | %.2f |", problem.id(), command, hand, workbench, workbench / hand);
    }

    private static double millis(Path input, String expected, String... command)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectInput(input.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || !output.contains(expected)) {
            throw new IllegalStateException(List.of(command) + " printed " + output);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Cases a second, against a fresh JVM for each case that only ever gets the smallest input. */
    static void printStress() throws Exception {
        System.out.println("| Problem | stress | A JVM a case | Ratio |");
        System.out.println("|---|--:|--:|--:|");
        for (Problem problem : Checkout.REPOSITORY.problems()) {
            try (Scratch scratch = Scratch.create()) {

                if (Checkout.isShipped(problem)) {
                    Submission submission = Submission.of(Solution.of(problem, Optional.empty()), scratch);
                    Answers answers = Untimed.answers(submission.solution(), TimeBudgets.USUAL, scratch);
                    String smallest = answers.spec()
                            .generate(new long[0], ChoicePlan.SMALLEST)
                            .input();
                    long start = System.nanoTime();
                    long cases = Untimed.search(answers, submission, STRESS_CASES, scratch)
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
        printPlainPrograms();
    }

    /** The whole command, its start included, against a fresh JVM for each of the three programs and each case. */
    private static void printPlainPrograms() throws Exception {
        String sum =
                "java.util.Scanner in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());";
        String pair =
                "java.util.Random r = new java.util.Random(Long.parseLong(a[0])); System.out.println(r.nextInt(99) + \"\\n\" + r.nextInt(99));";
        String program = "class Main { public static void main(String[] a) { %s } }";
        try (Scratch scratch = Scratch.create()) {
            Sandbox sandbox = new Sandbox(scratch.newFolder());
            Path main = sandbox.source("p1/Main.java", "package p1; " + program.formatted(sum));
            Path generator = sandbox.write("Gen.java", program.formatted(pair));
            Path none = sandbox.write("none", "");
            double resident = 1e3
                    * STRESS_CASES
                    / millis(
                            none,
                            "no counterexample",
                            WB,
                            "stress",
                            main.toString(),
                            "--brute",
                            main.toString(),
                            "--gen",
                            generator.toString(),
                            "--cases=" + STRESS_CASES);
            Program generate =
                    Executable.ofHelper(sandbox.problem(1), generator, "").program(List.of(), scratch);
            Program solve = Executable.ofHelper(sandbox.problem(1), main, "").program(List.of(), scratch);
            Path input = sandbox.write("input", "1 2");
            double total = 0;
            for (int i = 0; i < FRESH_CASES; i++) {
                total += millis(none, "\n", generate.builder("1").command().toArray(String[]::new));
                for (int run = 0; run < 2; run++) {
                    total += millis(input, "3", solve.builder().command().toArray(String[]::new));
                }
            }
            double fresh = 1e3 * FRESH_CASES / total;
            Benchmark.row("| A+B with --brute and --gen | %.0f | %.0f | %.0f |", resident, fresh, resident / fresh);
        }
    }
}
