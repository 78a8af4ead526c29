package workbench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Writes and moves files. The JDK's own errors, such as "No space left on device", do not name the file. */
public final class Disk {
    /** A file could not be filled, or not be moved to its place. */
    public static final class WriteFailure extends IOException {
        private static final long serialVersionUID = 1L;

        private final transient Path file;
        private final String reason;

        private WriteFailure(Path file, String reason) {
            super("cannot write " + file + ": " + reason);
            this.file = file;
            this.reason = reason;
        }

        /** Names the place that a draft, or a folder of drafts, was meant for. The user never sees a draft. */
        public WriteFailure renamed(Path draft, Path place) {
            return file.startsWith(draft) ? new WriteFailure(place.resolve(draft.relativize(file)), reason) : this;
        }
    }

    interface Step {
        Path run() throws IOException;
    }

    /** The pauses double, so all of them take 1.3 seconds. */
    private static final int FIRST_PAUSE_MILLIS = 20;

    private static final int RETRIES = 6;

    private Disk() {}

    /** On Windows, a virus scanner may hold a new file for a moment. So a move that is refused is tried again. */
    public static Path move(Path from, Path to, CopyOption... options) throws IOException {
        try {
            return retrying(() -> Files.move(from, to, options));
        } catch (FileSystemException e) {
            // The JDK names the draft, which the user never sees.
            throw new WriteFailure(to, reason(e));
        }
    }

    static Path retrying(Step step) throws IOException {
        for (int retry = 0; ; retry++) {
            try {
                return step.run();
            } catch (FileSystemException e) {
                // "In use by another process" has no class of its own.
                boolean mayPass = e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
                if (!mayPass || retry == RETRIES) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS << retry));
            }
        }
    }

    /** One line for the user. */
    public static String describe(IOException error) {
        if (error instanceof FileSystemException file) {
            return "cannot use " + file.getFile() + ": " + reason(file);
        }
        return error instanceof WriteFailure ? error.getMessage() : "cannot read or write: " + error.getMessage();
    }

    /** For the most common errors, the JDK gives only a class and no words. */
    private static String reason(FileSystemException error) {
        if (error.getReason() != null) {
            return error.getReason();
        } else if (error instanceof AccessDeniedException) {
            return "access is denied";
        }
        return error instanceof FileAlreadyExistsException
                ? "a file with that name is in the way"
                : error.getClass().getSimpleName();
    }

    /** Writes a draft that is meant for {@code place}. A failure names that place. */
    public static Path draft(Path draft, String text, Path place) throws IOException {
        try {
            return write(draft, text);
        } catch (WriteFailure e) {
            throw e.renamed(draft, place);
        }
    }

    public static Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static Path write(Path file, byte[] bytes) throws IOException {
        try {
            return Files.write(file, bytes);
        } catch (FileSystemException named) {
            throw named;
        } catch (IOException e) {
            throw new WriteFailure(file, e.getMessage());
        }
    }
}
