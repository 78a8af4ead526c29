package workbench.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.problem.Problem;

@Command(name = "bundle", description = "Writes a solution and its helpers as the one Main.java that a judge takes.")
final class BundleCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID", description = "The problem.")
    private String id;

    @Mixin
    private SourceOption source;

    @Mixin
    private Destination destination;

    @Override
    public Integer call() throws IOException {
        Problem problem = workbench.problem(id);
        try {
            String text = Bundler.bundle(Solution.of(problem, source.file)).text();
            destination.write(
                    workbench,
                    text,
                    "submit/" + problem.name() + "/Main.java",
                    source.file.stream().toList());
            return Exit.SUCCESS;
        } catch (CompileException e) {
            workbench.err.println(workbench.compileError(problem, e));
            return Exit.VERDICT;
        }
    }
}
