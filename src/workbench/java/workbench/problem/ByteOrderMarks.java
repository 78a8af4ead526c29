package workbench.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The workbench reads a Java file that starts with a byte order mark, but Maven does not. */
public final class ByteOrderMarks {
    private ByteOrderMarks() {}

    /** A line for each of these files that has a mark, and that Maven compiles. */
    public static List<String> warnings(Repository repository, List<Path> files) {
        return files.stream()
                .filter(file ->
                        file.startsWith(repository.sources()) && file.toString().endsWith(".java"))
                .filter(file -> Files.isReadable(file) && SourceText.read(file).startsWith("\uFEFF"))
                .map(file -> "warning: " + repository.show(file)
                        + " starts with a byte order mark, so Maven will stop for the whole repository;"
                        + " save it as UTF-8 without BOM")
                .toList();
    }
}
