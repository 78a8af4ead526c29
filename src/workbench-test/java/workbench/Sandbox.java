package workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import support.Checkout;
import workbench.problem.FileTree;
import workbench.problem.Problem;
import workbench.problem.Repository;

/** A throw-away repository, in a folder with a space in its name. */
public final class Sandbox {
    public final Repository repository;

    public Sandbox(Path parent) throws IOException {
        repository = new Repository(parent.resolve("my repo"));
        Files.createDirectories(repository.sources());
        Files.createDirectories(repository.testdata());
    }

    /** Copies packages of this checkout's library. */
    public Sandbox with(String... packages) throws IOException {
        for (String name : packages) {
            withFiles("src/main/java/" + name);
        }
        return this;
    }

    /** Copies a shipped problem with its samples, but without the cases that the owner has added. */
    public Sandbox withProblem(int id) throws IOException {
        Problem shipped = Checkout.problem(id);
        Path data = Files.createDirectories(problem(id).dataFolder());
        for (Path file : FileTree.filesBelow(shipped.dataFolder())) {
            if (file.getFileName().toString().matches("sample-.*|problem\\.properties")) {
                Files.copy(file, data.resolve(file.getFileName()));
            }
        }
        // No verdict in a test may depend on how quickly a JVM starts.
        Path settings = problem(id).settingsFile();
        Files.writeString(
                settings, Files.readString(settings).replaceFirst("timeLimitSeconds=.*", "timeLimitSeconds=60"));
        return with(shipped.name());
    }

    /** Copies files and folders of this checkout. */
    public Sandbox withFiles(String... paths) throws IOException {
        for (String path : paths) {
            copy(Checkout.REPOSITORY.root().resolve(path), path(path));
        }
        return this;
    }

    public Path source(String file, String text) throws IOException {
        return write("src/main/java/" + file, text);
    }

    /** Gives problem 1 its first sample, or replaces it. */
    public void sample(String input, String answer) throws IOException {
        write("testdata/p1/sample-1.in", input);
        write("testdata/p1/sample-1.out", answer);
    }

    /** Gives problem 1 a Spec with only a generator. {@code input} is a Java expression that may use {@code choices}. */
    public void specWithGenerator(String input) throws IOException {
        spec("return \"\" + " + input + ";", "throw new UnsupportedOperationException();", "null");
    }

    /** Gives problem 1 a Spec. The two bodies and the checker's expression stand on lines 3, 4 and 5. */
    public void spec(String generate, String bruteForce, String checker) throws IOException {
        source("p1/Spec.java", """
                package p1; import java.util.*;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { %s }
                    public String bruteForce(String input) { %s }
                    public Optional<kit.Checker> checker() { return Optional.ofNullable(%s); }
                }""".formatted(generate, bruteForce, checker));
    }

    public Path write(String file, String text) throws IOException {
        Path path = path(file);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    public Path path(String file) {
        return repository.root().resolve(file);
    }

    public Problem problem(int id) {
        return repository.locate(String.valueOf(id));
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
