package workbench.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.problem.Problem;

@Command(name = "bundle", description = "Writes a solution and its helpers as the one Main.java that a judge takes.")
final class BundleCommand extends ProblemCommand {
    @Mixin
    private SourceOption source;

    @Mixin
    private Destination destination;

    @Override
    int run(Problem problem) throws IOException, CompileException {
        Solution solution = target.solution(source.file);
        String text = Bundler.bundle(solution).text();
        destination.write(
                workbench,
                problem,
                text,
                problem.submitFile(),
                List.of(solution.file().path()));
        workbench.mention("This bundle holds the code of", solution).ifPresent(workbench.err::println);
        return Exit.SUCCESS;
    }
}
