package workbench.process;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that is deleted on close, and on Ctrl-C. */
public final class Scratch implements Closeable {
    private final Path folder;

    private Scratch(Path folder) {
        this.folder = folder;
    }

    public static Scratch create() throws IOException {
        return Cleanup.track(() -> new Scratch(Files.createTempDirectory("workbench-")));
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    /** A new, empty sub-folder. */
    public Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "");
    }

    /** Writes a file below this folder, with its parents. */
    public void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    /** A file that cannot be deleted, as on Windows while it is open, is left to the system. */
    @Override
    public void close() throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
        Cleanup.forget(this);
    }
}
