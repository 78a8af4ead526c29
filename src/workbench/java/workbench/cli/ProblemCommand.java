package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.compile.CompileException;
import workbench.problem.Problem;

/** A command that compiles one problem's solution. */
abstract class ProblemCommand implements Callable<Integer> {
    @ParentCommand
    Workbench workbench;

    @Parameters(index = "0", paramLabel = "ID", description = "The problem's number or name, or a path in its folders.")
    private String id;

    Target target;

    /** Returns the exit code. */
    abstract int run(Problem problem) throws IOException, InterruptedException, CompileException;

    /** Where a compile error goes. Most commands need standard output for the result that they make. */
    PrintWriter verdicts() {
        return workbench.err;
    }

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Workbench.requireJdk();
        target = Target.of(id, workbench);
        Problem problem = target.problem();
        workbench.warnIfMavenWouldStop(problem);
        try {
            return run(problem);
        } catch (CompileException e) {
            verdicts().println(workbench.compileError(problem, e));
            return Exit.VERDICT;
        }
    }
}
