package workbench.problem;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files below a folder. */
public final class FileTree {
    private final boolean skipsUnreadable;
    private final List<Path> files = new ArrayList<>();
    private final Set<Path> entered = new HashSet<>();

    private FileTree(boolean skipsUnreadable) {
        this.skipsUnreadable = skipsUnreadable;
    }

    /** Leaves out dot files and dot folders. It follows links, but enters no folder twice. */
    public static List<Path> filesBelow(Path folder) throws IOException {
        return new FileTree(false).walk(folder);
    }

    /** Also leaves out the folders that this user may not read. */
    public static List<Path> readableFilesBelow(Path folder) throws IOException {
        return new FileTree(true).walk(folder);
    }

    private List<Path> walk(Path folder) throws IOException {
        if (Files.exists(folder)) {
            collect(folder);
        }
        return files;
    }

    private void collect(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            files.add(path);
            return;
        }
        for (Path entry : enter(path)) {
            if (!entry.getFileName().toString().startsWith(".")) {
                collect(entry);
            }
        }
    }

    private List<Path> enter(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entered.add(folder.toRealPath()) ? entries.sorted().toList() : List.of();
        } catch (AccessDeniedException e) {
            if (skipsUnreadable) {
                return List.of();
            }
            throw e;
        }
    }
}
