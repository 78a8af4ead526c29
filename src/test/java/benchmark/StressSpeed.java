package benchmark;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import kit.Choices;
import kit.ProblemSpec;
import support.Checkout;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.process.Limits;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.stress.Stress;

/** Cases a second of {@code stress}, against a fresh JVM for each case that only ever gets the smallest input. */
public final class StressSpeed {
    private static final int STRESS_CASES = 3000;
    private static final int FRESH_CASES = 40;

    private StressSpeed() {}

    public static void main(String[] args) throws IOException, InterruptedException, CompileException {
        System.out.println("| Problem | stress | A JVM a case | Ratio |");
        System.out.println("|---|--:|--:|--:|");
        for (Problem problem : Checkout.REPOSITORY.problems()) {
            Optional<ProblemSpec> spec = Checkout.spec(problem);
            if (spec.isPresent()) {
                measure(problem, spec.get());
            }
        }
    }

    private static void measure(Problem problem, ProblemSpec spec)
            throws IOException, InterruptedException, CompileException {
        try (Scratch scratch = Scratch.create()) {
            Submission submission = Submission.of(Solution.of(problem, Optional.empty()), scratch);
            long start = System.nanoTime();
            long cases;
            try (Stress stress = new Stress(spec, problem.settings(), submission, scratch)) {
                cases = stress.search(1, passed -> passed < STRESS_CASES).cases();
            }
            long middle = System.nanoTime();
            for (int i = 0; i < FRESH_CASES; i++) {
                Runner.run(submission.program(), spec.generate(Choices.smallest()), Limits.GENEROUS);
            }
            double worker = 1e9 * (double) cases / (double) (middle - start);
            double fresh = 1e9 * FRESH_CASES / (double) (System.nanoTime() - middle);
            System.out.printf(
                    Locale.ROOT, "| %d | %.0f | %.0f | %.0f |%n", problem.id(), worker, fresh, worker / fresh);
        }
    }
}
