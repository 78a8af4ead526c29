package workbench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes files. The JDK's own errors, such as "No space left on device", do not name the file. */
public final class Disk {
    /** A file was opened, but could not be filled. */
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

    private Disk() {}

    /** One line for the user. */
    public static String describe(IOException error) {
        if (error instanceof FileSystemException file) {
            String reason = file.getReason() == null ? file.getClass().getSimpleName() : file.getReason();
            return "cannot use " + file.getFile() + ": " + reason;
        }
        return error instanceof WriteFailure ? error.getMessage() : "cannot read or write: " + error.getMessage();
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
