package support;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import workbench.companion.Patience;
import workbench.companion.Spec;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Scratch;
import workbench.stress.Stress;

/** Judging and searching with limits so wide that a busy machine changes nothing. */
public final class Untimed {
    private static final Duration LONG = Limits.GENEROUS.time();

    public static final Patience PATIENCE = new Patience(LONG, LONG, LONG, LONG);

    private Untimed() {}

    public static Settings settings(Problem problem) {
        return problem.settings().withLimits(Limits.GENEROUS);
    }

    /** Someone's own file, for a problem. */
    public static Submission submit(Problem problem, Path source, Scratch scratch) throws Exception {
        return Submission.of(Solution.of(problem, Optional.of(source)), scratch);
    }

    public static Stress.Findings search(Problem problem, Path source, int cases) throws Exception {
        try (Scratch scratch = Scratch.create();
                Spec spec = new Spec(problem, PATIENCE, scratch)) {
            return search(spec, submit(problem, source, scratch), cases, scratch);
        }
    }

    public static Stress.Findings search(Spec spec, Submission submission, int cases, Scratch scratch)
            throws Exception {
        try (Stress stress = new Stress(spec, settings(submission.solution().problem()), submission, 1, scratch)) {
            return stress.search(done -> done < cases);
        }
    }
}
