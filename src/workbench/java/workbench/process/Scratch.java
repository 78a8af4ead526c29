package workbench.process;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import workbench.Disk;

/** A temporary folder. On close and on Ctrl-C, all that uses it is closed, and it is deleted. */
public final class Scratch implements Closeable {
    /** On Ctrl-C the main thread goes on for a moment, and may add a file while the folder is being emptied. */
    private static final int MAX_DELETE_ROUNDS = 20;

    private final Deque<Closeable> users = new ConcurrentLinkedDeque<>();

    private final Path folder;
    private boolean closed;

    private Scratch(Path folder) {
        this.folder = folder;
    }

    public static Scratch create() throws IOException {
        return Cleanup.track(() -> new Scratch(Files.createTempDirectory("workbench-")));
    }

    /** A folder beside {@code place}, so that a finished file can be moved to {@code place} in one step. */
    public static Scratch beside(Path place) throws IOException {
        try {
            return Cleanup.track(() -> new Scratch(Files.createTempDirectory(place.getParent(), ".workbench-")));
        } catch (AccessDeniedException e) {
            // The user has never heard of the draft's folder.
            throw new AccessDeniedException(place.toString(), null, "its folder is not writable");
        }
    }

    /**
     * A folder in {@code workingFolder} that is closed with this folder. A JVM that runs there can reach it by a relative
     * path in plain letters, whatever the user's name is.
     */
    public Scratch annexIn(Path workingFolder) throws IOException {
        return closing(beside(workingFolder.resolve("a temporary file")));
    }

    /** Has {@code user} closed before the folder is deleted, and before any earlier user. */
    <T extends Closeable> T closing(T user) {
        users.push(user);
        return user;
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    /** A new, empty sub-folder. */
    public Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "");
    }

    /** Writes a file below this folder, and creates its parents. After a close it fails, so nothing comes back. */
    public synchronized void write(Path file, byte[] bytes) throws IOException {
        if (closed) {
            throw new IOException("interrupted");
        }
        Files.createDirectories(file.getParent());
        Disk.write(file, bytes);
    }

    /** A file that cannot be deleted, as on Windows while it is open, is left to the system. */
    @Override
    public void close() {
        for (Closeable user = users.poll(); user != null; user = users.poll()) {
            try {
                user.close();
            } catch (IOException e) {
                // Nothing that is closed here has data to lose.
            }
        }
        synchronized (this) {
            closed = true;
        }
        for (int round = 0; round < MAX_DELETE_ROUNDS && Files.exists(folder); round++) {
            delete(folder.toFile());
        }
        Cleanup.forget(this);
    }

    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            for (File child : children) {
                delete(child);
            }
        }
        file.delete();
    }
}
