package support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import kit.ProblemSpec;
import workbench.bundle.Bundler;
import workbench.compile.Companions;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.process.Program;

/** This repository, as Maven has compiled it. */
public final class Checkout {
    public static final Repository REPOSITORY = Repository.around(Path.of(""));

    private Checkout() {}

    public static Problem problem(int id) {
        return REPOSITORY.problem(String.valueOf(id));
    }

    public static String bundle(Problem problem) throws IOException, CompileException {
        return Bundler.bundle(Solution.of(problem, Optional.empty())).text();
    }

    public static Program program(Problem problem) {
        return Program.judged(REPOSITORY.target().resolve("classes"), problem.name() + ".Main");
    }

    /** As in the workbench, an unfilled Spec counts as none. */
    public static Optional<ProblemSpec> spec(Problem problem) {
        try {
            Class<? extends ProblemSpec> type =
                    Class.forName(problem.name() + ".Spec").asSubclass(ProblemSpec.class);
            return Optional.<ProblemSpec>of(type.getConstructor().newInstance()).filter(Companions::isFilled);
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
