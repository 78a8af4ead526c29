package workbench.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.problem.Problem;

@Command(name = "bundle", description = "Writes a solution and its helpers as the one Main.java that a judge takes.")
final class BundleCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID", description = "The problem's number.")
    private String id;

    @Mixin
    private Destination destination;

    @Override
    public Integer call() throws IOException {
        Problem problem = workbench.repository().problem(id);
        try {
            destination.write(workbench, Bundler.bundle(problem), "submit/" + problem.name() + "/Main.java", List.of());
            return Exit.SUCCESS;
        } catch (CompileException e) {
            workbench.err.println(Verdicts.compileError(problem, e));
            return Exit.VERDICT;
        }
    }
}
