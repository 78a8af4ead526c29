package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One problem's two folders. */
public record Problem(Repository repository, int id) {
    /** The name of its package and of its folders. */
    public String name() {
        return "p" + id;
    }

    public Path sourceFolder() {
        return repository.sources().resolve(name());
    }

    public Path dataFolder() {
        return repository.testdata().resolve(name());
    }

    public boolean exists() {
        return Files.exists(sourceFolder()) || Files.exists(dataFolder());
    }

    /** The source file of one of its classes, such as {@code Main}. It may be missing. */
    public Path source(String className) {
        return sourceFolder().resolve(className + ".java");
    }

    public Path settingsFile() {
        return dataFolder().resolve("problem.properties");
    }

    public Settings settings() {
        return Settings.read(settingsFile());
    }

    /** Its cases in {@code testdata}, by name. */
    public List<StoredCase> storedCases() throws IOException {
        if (!Files.isDirectory(dataFolder())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(dataFolder())) {
            return files.filter(file -> file.toString().endsWith(StoredCase.INPUT))
                    .sorted()
                    .map(StoredCase::new)
                    .toList();
        }
    }
}
