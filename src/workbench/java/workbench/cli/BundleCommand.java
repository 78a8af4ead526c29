package workbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import workbench.bundle.Bundler;
import workbench.bundle.Bundler.Bundle;
import workbench.compile.CompileException;
import workbench.judge.SubmitFile;
import workbench.problem.Problem;

@Command(name = "bundle", description = "Writes a solution and its helpers as the one Main.java that a judge takes.")
final class BundleCommand extends ProblemCommand {
    @Mixin
    private SourceOption source;

    @Mixin
    private Destination destination;

    @Override
    int run(Problem problem) throws IOException, CompileException {
        SubmitFile.Maker maker = () -> {
            Bundle made = Bundler.bundle(target.solution(source.file));
            workbench.warnOfMarks(problem, made.sources());
            return made;
        };
        if (destination.isChosen()) {
            SubmitFile file = workbench.submitFile(problem);
            boolean mayBeStale = target.isMain(source.file) && Files.exists(file.path);
            Bundle bundle = mayBeStale ? file.replace(maker, List.of()) : maker.make();
            destination.write(workbench, problem, bundle.text(), file.path, bundle.sources());
        } else {
            List<Exception> failures = new ArrayList<>();
            SubmitFile file = new SubmitFile(problem, failures::add);
            file.replace(maker, source.file.stream().toList());
            if (!failures.isEmpty()) {
                return workbench.fail(failures.get(0));
            }
            workbench.out.println(Workbench.showFromHere(file.path));
        }
        workbench
                .mention("This bundle holds the code of", target.solution(source.file))
                .ifPresent(workbench.err::println);
        return Exit.SUCCESS;
    }
}
