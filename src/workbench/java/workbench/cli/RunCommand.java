package workbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.problem.TextFiles;
import workbench.process.ProcessTree;
import workbench.process.Program;
import workbench.process.Scratch;

@Command(name = "run", description = "Compiles a solution and runs it, with no answer to match and no time limit.")
final class RunCommand extends ProblemCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = "A file. By default, standard input.")
    private Optional<Path> input = Optional.empty();

    @Mixin
    private SourceOption source;

    @Override
    int run(Problem problem) throws IOException, InterruptedException, CompileException {
        try (Scratch scratch = Scratch.create()) {
            ProcessBuilder.Redirect from = input(scratch);
            ProcessBuilder builder = compile(Solution.of(problem, source.file), scratch)
                    .printingIn(workbench.terminal.out().charset, workbench.terminal.err().charset)
                    .builder()
                    .inheritIO()
                    .redirectInput(from);
            try (ProcessTree tree = ProcessTree.start(builder)) {
                return tree.root().waitFor() == 0 ? Exit.SUCCESS : Exit.VERDICT;
            }
        }
    }

    /** A file reaches the solution as a stored case does: without a byte order mark. */
    private ProcessBuilder.Redirect input(Scratch scratch) throws IOException {
        if (input.isEmpty()) {
            return ProcessBuilder.Redirect.INHERIT;
        }
        Path copy = Files.writeString(scratch.resolve("input"), TextFiles.readCase(input.get()));
        return ProcessBuilder.Redirect.from(copy.toFile());
    }

    /** From the sources and not the bundle, which is quicker, and lets a stack trace name the real files. */
    private static Program compile(Solution solution, Scratch scratch) throws IOException, CompileException {
        try (Compilation compilation = solution.analyze()) {
            String mainClass = compilation
                    .elements()
                    .getBinaryName(solution.mainClass(compilation))
                    .toString();
            return Program.of(
                    solution.problem().settings().flags(),
                    compilation.generate().writeTo(scratch),
                    mainClass);
        }
    }
}
