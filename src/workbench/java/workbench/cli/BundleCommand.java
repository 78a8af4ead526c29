package workbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
        boolean isMain = target.isMain(source.file);
        SubmitFile.Maker maker = () -> workbench.bundle(target.solution(source.file));
        Bundle bundle;
        if (destination.isChosen()) {
            SubmitFile file = workbench.submitFile(problem);
            // A file to submit that exists must not stay behind the Main.
            bundle = isMain && Files.exists(file.path) ? file.replace(maker) : maker.make();
            destination.write(workbench, problem, bundle.text(), file.path, bundle.sources());
        } else {
            List<Exception> failures = new ArrayList<>();
            SubmitFile file = new SubmitFile(problem, failures::add);
            bundle = isMain ? file.replace(maker) : file.replace(maker.make());
            if (!failures.isEmpty()) {
                return workbench.fail(failures.get(0));
            }
            workbench.out.println(Workbench.showFromHere(file.path));
        }
        workbench.mention("This bundle holds the code of", bundle.solution()).ifPresent(workbench.err::println);
        return Exit.SUCCESS;
    }
}
