package workbench.problem;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import workbench.Disk;
import workbench.ToolException;
import workbench.process.Scratch;

/** Writes what the workbench makes, but never over a file of the project or one of a command's inputs. */
public record OutputFiles(Repository repository, List<Path> inputs) {
    /** The names, in the repository's root, of the files and folders that are never overwritten. */
    private static final Pattern KEPT =
            Pattern.compile("src|testdata|templates|pom\\.xml|(README|CHANGELOG)\\.md|wb(\\.cmd)?"
                    + "|\\.(ci|mvn|editorconfig|git|github|gitattributes|gitignore)");

    public Path write(Path file, String text) throws IOException {
        // The folders come first, because a path such as new/../src leads nowhere until they exist.
        if (!Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
        refuseIfKept(file);
        // A device or a pipe cannot be replaced, and a link that leads nowhere has nothing to lose.
        boolean isSpecial = Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file);
        if (isSpecial) {
            return Disk.write(file, text);
        }
        replace(Files.exists(file) ? file.toRealPath() : file, text);
        return file;
    }

    /** Whole or not at all. The new file keeps the rights of the old file. */
    private static void replace(Path file, String text) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        try (Scratch drafts = Scratch.beside(file)) {
            Path draft = Disk.draft(drafts.resolve("draft"), text, file);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Disk.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    public void delete(Path file) throws IOException {
        refuseIfKept(file);
        Files.deleteIfExists(file);
    }

    private void refuseIfKept(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return;
        }
        Path real = file.toRealPath();
        List<Path> kept = new ArrayList<>(inputs);
        for (String name : repository.root().toFile().list()) {
            // Pictures and bundles may be written under docs again and again, but the pages are kept.
            if (KEPT.matcher(name).matches()
                    || (name.equals("docs") && real.toString().endsWith(".md"))) {
                kept.add(repository.root().resolve(name));
            }
        }
        for (Path top : kept) {
            if (Files.exists(top) && (real.startsWith(top.toRealPath()) || isLinkedFrom(top, file))) {
                throw new ToolException("will not overwrite " + file + ": it is a file of the project, or an input");
            }
        }
    }

    /** A symbolic or a hard link gives a file a second path. */
    private static boolean isLinkedFrom(Path top, Path file) throws IOException {
        for (Path other : top.endsWith(".git") ? List.<Path>of() : FileTree.readableFilesBelow(top)) {
            if (Files.exists(other) && Files.isSameFile(other, file)) {
                return true;
            }
        }
        return false;
    }
}
