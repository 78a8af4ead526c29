package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import workbench.problem.OutputFiles;
import workbench.problem.Problem;

/** The {@code -o} option. */
final class Destination {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE|-",
            description = "The file to write, or - for standard output. By default, a file under target/.")
    private Optional<Path> chosen = Optional.empty();

    boolean isChosen() {
        return chosen.isPresent();
    }

    /** Writes {@code text} and prints where, but never over a source, a case or one of the command's {@code inputs}. */
    void write(Workbench workbench, Problem problem, String text, Path usual, List<Path> inputs) throws IOException {
        if (chosen.equals(Optional.of(Path.of("-")))) {
            workbench.terminal.out().writeFile(text);
            return;
        }
        Path file = chosen.orElse(usual).toAbsolutePath();
        new OutputFiles(problem.repository(), inputs).write(file, text);
        workbench.out.println(Workbench.showFromHere(file));
    }
}
