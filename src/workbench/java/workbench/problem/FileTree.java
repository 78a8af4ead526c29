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
        if (Files.exists(folder)) {
            collect(folder, files, new HashSet<>());
        }
        return files;
    }

    private static void collect(Path path, List<Path> files, Set<Path> entered) throws IOException {
        if (!Files.isDirectory(path)) {
            files.add(path);
        } else if (entered.add(path.toRealPath())) {
            try (Stream<Path> entries = Files.list(path)) {
                for (Path entry : entries.sorted().toList()) {
                    if (!entry.getFileName().toString().startsWith(".")) {
                        collect(entry, files, entered);
                    }
                }
            }
        }
    }
}
