package workbench.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbench.OwnCode;
import workbench.problem.FileTree;
import workbench.problem.Repository;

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

    /** The first words of a command that starts the workbench again. */
    static List<String> words() {
        // A variable, because on Windows an argument loses the letters that the code page lacks.
        String script = System.getenv("WORKBENCH_SCRIPT");
        if (script == null) {
            return List.of("java", "-jar", Shell.path(Workbench.showFromHere(OwnCode.PLACE)));
        }
        // PowerShell gives the whole path, whatever was typed.
        Path path = Path.of(script);
        return List.of(
                Path.of("").toAbsolutePath().equals(path.getParent())
                        ? "." + File.separator + path.getFileName()
                        : script);
    }

    /** Whether a source is newer than the jar. Only {@code wb.cmd} asks, because cmd cannot compare ages as sh can. */
    static boolean isOutOfDate() throws IOException {
        if (!Boolean.getBoolean("workbench.checkAge")) {
            return false;
        }
        long built = OwnCode.PLACE.toFile().lastModified();
        for (String source : List.of("src/workbench", "src/main/java/kit", "pom.xml")) {
            Path path = home().orElseThrow().root().resolve(source);
            if (FileTree.filesBelow(path).stream()
                    .anyMatch(file -> file.toFile().lastModified() > built)) {
                return true;
            }
        }
        return false;
    }
}
