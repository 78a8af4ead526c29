package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files below a folder. */
public final class FileTree {
    private FileTree() {}

    /** Leaves out dot files and dot folders. It follows links, but enters no folder twice. */
    public static List<Path> filesBelow(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        collect(folder, files, new HashSet<>());
        return files;
    }

    private static void collect(Path folder, List<Path> files, Set<Path> entered) throws IOException {
        if (Files.isDirectory(folder) && entered.add(folder.toRealPath())) {
            try (Stream<Path> entries = Files.list(folder)) {
                for (Path entry : entries.filter(
                                path -> !path.getFileName().toString().startsWith("."))
                        .sorted()
                        .toList()) {
                    if (Files.isDirectory(entry)) {
                        collect(entry, files, entered);
                    } else {
                        files.add(entry);
                    }
                }
            }
        }
    }
}
