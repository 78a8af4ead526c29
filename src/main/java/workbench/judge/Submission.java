package workbench.judge;

import java.io.IOException;
import workbench.bundle.Bundle;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.process.Program;
import workbench.process.Scratch;

/** A solution's bundle, ready to run as the judge would run it. */
public record Submission(Solution solution, Bundle bundle, Program program) {
    public static Submission of(Solution solution, Scratch scratch) throws IOException, CompileException {
        Bundle bundle = Bundler.bundle(solution);
        return new Submission(solution, bundle, Program.judged(bundle.classes().writeTo(scratch), "Main"));
    }
}
