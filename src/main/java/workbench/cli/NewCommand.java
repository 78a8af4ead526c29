package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.scaffold.Scaffold;

@Command(name = "new", description = "Creates the files of a new problem.")
final class NewCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID", description = "The problem.")
    private String id;

    @Option(names = "--title", paramLabel = "TEXT", description = "The problem's title.")
    private String title = "";

    @Option(names = "--from", paramLabel = "FILE", description = "Adopt a copy of this solution as the Main.")
    private Optional<Path> from = Optional.empty();

    @Override
    public Integer call() throws IOException {
        if (title.contains("\uFFFD")) {
            throw new ToolException(
                    "the title was garbled on its way to Java; use a UTF-8 locale, or set it in problem.properties");
        }
        Problem problem = workbench.repository().locate(id);
        Scaffold scaffold = new Scaffold(
                problem, Map.of(Key.TITLE, title.strip(), Key.LINK, "https://www.acmicpc.net/problem/" + problem.id()));
        if (from.isPresent()) {
            Workbench.requireCompiler();
            try {
                scaffold.adopt(from.get());
            } catch (CompileException e) {
                workbench.err.println(workbench.compileError(problem, e));
                return Exit.VERDICT;
            }
        }
        for (Path file : scaffold.create()) {
            workbench.out.println("Created " + Workbench.showFromHere(file));
        }
        String number = String.valueOf(problem.id());
        workbench.out.println();
        workbench.out.println("Next:");
        workbench.out.println("  1. Set the limits in problem.properties; add sample-1.in and sample-1.out beside it.");
        workbench.out.println("  2. Write Main.java, then:   " + workbench.command("judge", number));
        workbench.out.println("  3. Fill in Spec.java, then: " + workbench.command("stress", number));
        workbench.out.println("  4. Get the file to submit:  " + workbench.command("bundle", number));
        return Exit.SUCCESS;
    }
}
