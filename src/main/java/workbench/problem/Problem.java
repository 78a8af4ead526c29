package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** One problem's two folders. */
public record Problem(Repository repository, int id) {
    /** The name of its package and of its folders. */
    public String name() {
        return "p" + id;
    }

    /** Its number and title. */
    public String heading() {
        return (id + " " + settings().title()).strip();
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

    /** Writes a generated case that failed under {@code target}, and returns the file of its input. */
    public Path writeFailure(String name, String input, String answer) throws IOException {
        Path folder =
                Files.createDirectories(repository.target().resolve("failed").resolve(name()));
        return StoredCase.in(folder, name.replaceAll("[^A-Za-z0-9_-]", "_")).write(input, answer);
    }

    /** Adds a case to {@code testdata} as the first free {@code stem-N}, and returns the file of its input. */
    public Path addCase(String stem, String input, String answer) throws IOException {
        Path folder = Files.createDirectories(dataFolder());
        for (int number = 1; ; number++) {
            StoredCase candidate = StoredCase.in(folder, stem + "-" + number);
            if (candidate.isFree()) {
                return candidate.write(input, answer, StandardOpenOption.CREATE_NEW);
            }
        }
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
