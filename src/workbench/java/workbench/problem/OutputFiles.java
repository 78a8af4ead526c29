package workbench.problem;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import workbench.ToolException;

/** Writes what the workbench makes, but never over a source, a case, a template or one of a command's inputs. */
public record OutputFiles(Repository repository, List<Path> inputs) {
    public Path write(Path file, String text) throws IOException {
        // First, since a path such as new/../src leads somewhere only once its folders exist.
        if (!Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
        if (Files.exists(file)) {
            List<Path> kept = new ArrayList<>(inputs);
            kept.addAll(List.of(repository.root().resolve("src"), repository.testdata(), repository.templates()));
            for (Path top : kept) {
                refuseIfBelow(top, file);
            }
        }
        return Files.writeString(file, text);
    }

    /** Compares files and not their paths, so that neither a symbolic nor a hard link hides one. */
    private static void refuseIfBelow(Path top, Path file) throws IOException {
        Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path kept, BasicFileAttributes attributes) throws IOException {
                if (attributes.isRegularFile() && Files.isSameFile(kept, file)) {
                    throw new ToolException("will not overwrite " + file + ": it is a source or an input");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path missingOrLooping, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
