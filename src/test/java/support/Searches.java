package support;

import java.util.OptionalDouble;
import kit.ProblemSpec;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.judge.Submission;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Scratch;
import workbench.stress.Stress;

/** A seeded stress run that is not judged on time. */
public final class Searches {
    private Searches() {}

    public static Submission submit(SourceFile source, Scratch scratch) throws Exception {
        return Submission.of(new Solution(Checkout.problem(1074), source, 11, false), scratch);
    }

    public static Stress.Result run(ProblemSpec spec, SourceFile source, int cases) throws Exception {
        Settings settings = new Settings("", Limits.GENEROUS, OptionalDouble.empty(), 8);
        try (Scratch scratch = Scratch.create();
                Stress stress = new Stress(spec, settings, submit(source, scratch), scratch)) {
            return stress.search(1, passed -> passed < cases);
        }
    }
}
