package workbench.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbench.problem.Repository;
import workbench.process.Program;

/** How the workbench was started: with {@code java -jar}, or by the script {@code wb} or {@code wb.cmd}. */
final class Launch {
    /** The exit code that asks {@code wb.cmd} to build anew. It never reaches the user. */
    static final int OUT_OF_DATE = 75;

    private Launch() {}

    /** The repository that the script lies in. */
    static Optional<Repository> home() {
        return Optional.ofNullable(System.getProperty("workbench.home"))
                .map(Path::of)
                .flatMap(Repository::around);
    }

    /** The words that start it again. */
    static List<String> words() {
        String script = System.getProperty("workbench.script");
        if (script == null) {
            return List.of("java", "-jar", Shell.path(Workbench.showFromHere(Program.WORKBENCH_CODE)));
        }
        // PowerShell gives the whole path, whatever was typed.
        Path path = Path.of(script);
        return List.of(
                Path.of("").toAbsolutePath().equals(path.getParent())
                        ? "." + File.separator + path.getFileName()
                        : script);
    }

    /** Whether the script asked for this check, and a source of the jar is newer than the jar. */
    static boolean isOutOfDate() throws IOException {
        if (!Boolean.getBoolean("workbench.checkAge")) {
            return false;
        }
        FileTime built = Files.getLastModifiedTime(Program.WORKBENCH_CODE);
        for (String source : List.of("src/workbench", "src/main/java/kit", "pom.xml")) {
            try (Stream<Path> newer = Files.find(
                    home().orElseThrow().root().resolve(source),
                    Integer.MAX_VALUE,
                    (file, attributes) -> attributes.lastModifiedTime().compareTo(built) > 0)) {
                if (newer.findAny().isPresent()) {
                    return true;
                }
            }
        }
        return false;
    }
}
