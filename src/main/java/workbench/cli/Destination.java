package workbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import workbench.ToolException;
import workbench.problem.Repository;

/** The {@code -o} option. */
final class Destination {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE|-",
            description = "Where to write; - is standard output. By default, a file under target/.")
    private Optional<Path> chosen = Optional.empty();

    /** Writes {@code text} and prints where, but never over a source, a case or one of the command's {@code inputs}. */
    void write(Workbench workbench, String text, String defaultInTarget, List<Path> inputs) throws IOException {
        if (chosen.equals(Optional.of(Path.of("-")))) {
            workbench.out.print(text);
            if (workbench.out.checkError()) {
                throw new ToolException("cannot write to standard output");
            }
            return;
        }
        Repository repository = workbench.repository();
        Path file = chosen.orElse(repository.target().resolve(defaultInTarget)).toAbsolutePath();
        if (Files.exists(file)) {
            for (Path kept : Stream.concat(
                            inputs.stream(), Stream.of(repository.root().resolve("src"), repository.testdata()))
                    .toList()) {
                if (file.toRealPath().startsWith(kept.toRealPath())) {
                    throw new ToolException("will not overwrite " + file + ": it is a source or an input");
                }
            }
        } else if (!Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
        Files.writeString(file, text);
        workbench.out.println(Workbench.showFromHere(file));
    }
}
