package workbench.problem;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import workbench.ToolException;

/** Writes what the workbench makes, but never over a file of the project or one of a command's inputs. */
public record OutputFiles(Repository repository, List<Path> inputs) {
    private static final List<String> KEPT = List.of(
            "src",
            "testdata",
            "templates",
            "docs",
            "pom.xml",
            "README.md",
            "wb",
            "wb.cmd",
            ".ci",
            ".github",
            ".mvn",
            ".editorconfig",
            ".gitattributes",
            ".gitignore");

    public Path write(Path file, String text) throws IOException {
        // First, since a path such as new/../src leads somewhere only once its folders exist.
        if (!Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
        refuseIfKept(file);
        return Files.writeString(file, text);
    }

    public void delete(Path file) throws IOException {
        refuseIfKept(file);
        Files.deleteIfExists(file);
    }

    private void refuseIfKept(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return;
        }
        if (file.toRealPath().startsWith(repository.root().toRealPath().resolve(".git"))) {
            throw refusal(file);
        }
        for (Path top : Stream.concat(inputs.stream(), KEPT.stream().map(repository.root()::resolve))
                .toList()) {
            // Only the pages of the manual: pictures and bundles may be written there again and again.
            if (!top.endsWith("docs") || file.toRealPath().toString().endsWith(".md")) {
                refuseIfBelow(top, file);
            }
        }
    }

    /** Compares files and not their paths, so that neither a symbolic nor a hard link hides one. */
    private static void refuseIfBelow(Path top, Path file) throws IOException {
        long size = Files.size(file);
        Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path kept, BasicFileAttributes attributes) throws IOException {
                if (attributes.isRegularFile() && attributes.size() == size && Files.isSameFile(kept, file)) {
                    throw refusal(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path missingOrLooping, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static ToolException refusal(Path file) {
        return new ToolException("will not overwrite " + file + ": it is a file of the project, or an input");
    }
}
