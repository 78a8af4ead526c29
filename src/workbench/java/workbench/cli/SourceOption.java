package workbench.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The {@code --source} option. */
final class SourceOption {
    @Option(names = "--source", paramLabel = "FILE", description = "Use this Java file in place of the problem's Main.")
    Optional<Path> file = Optional.empty();
}
