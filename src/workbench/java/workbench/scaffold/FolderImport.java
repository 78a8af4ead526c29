package workbench.scaffold;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.problem.Address;
import workbench.problem.FileTree;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.SourceText;

/** Adopts every solution below a folder, which it leaves as it is. */
public final class FolderImport {
    /** What became of a file: why it was skipped, or nothing if it was adopted. */
    public record Fate(Path file, Optional<String> whySkipped) {}

    private final Repository repository;
    private final Path top;

    public FolderImport(Repository repository, Path folder) {
        this.repository = repository;

        top = folder.toAbsolutePath().normalize();
    }

    /** Not those of dot folders or of the repository. Sorted without the ending, so a first solution precedes a second. */
    public List<Path> javaFiles() throws IOException {
        return FileTree.filesBelow(top).stream()
                .filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                .filter(file -> !repository.root().startsWith(top)
                        || Stream.of(repository.root().resolve("src"), repository.target())
                                .noneMatch(file::startsWith))
                .sorted(Comparator.comparing(file -> file.toString().replaceFirst("\\.java$", "")))
                .toList();
    }

    /** {@code onFate} hears of every file, from any thread. The files of one problem get their turns in order. */
    public void adoptAll(List<Path> files, Consumer<Fate> onFate) {
        Map<Integer, List<Path>> candidates = new HashMap<>();
        for (Path file : files) {
            try {
                if (!SourceText.mayHaveMain(file)) {
                    throw new ToolException("it has no main method");
                }
                candidates
                        .computeIfAbsent(SolutionPath.of(top, file).number(), unused -> new ArrayList<>())
                        .add(file);
            } catch (ToolException e) {
                onFate.accept(new Fate(file, Optional.of(e.getMessage())));
            }
        }
        candidates.values().parallelStream()
                .forEach(same -> same.forEach(file -> onFate.accept(new Fate(file, adopt(file)))));
    }

    private Optional<String> adopt(Path file) {
        SolutionPath named = SolutionPath.of(top, file);
        Problem problem = repository.locate(String.valueOf(named.number()));
        if (problem.exists()) {
            return Optional.of("problem " + problem.id() + " exists");
        }
        try {
            Scaffold scaffold =
                    new Scaffold(problem, Address.ofNumber(problem.id()).settings(named.title()));
            scaffold.adopt(file);
            scaffold.create(List.of());
            return Optional.empty();
        } catch (CompileException e) {
            Place place = e.mistakes().get(0).place();
            return Optional.of("it does not compile: "
                    + new Place(place.file().getFileName(), place.line()).show(repository) + ": " + e.getMessage());
        } catch (IOException | RuntimeException | StackOverflowError | AssertionError e) {
            // One odd file never stops the others.
            return Optional.of(e instanceof ToolException ? e.getMessage().replace(file + ": ", "") : e.toString());
        }
    }
}
