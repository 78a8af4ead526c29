package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import workbench.ToolException;

/** One problem's two folders. */
public record Problem(Repository repository, ProblemId id) {
    static final String SETTINGS_FILE = "problem.properties";
    private static final int MAX_NAMED = 3;

    /** The name of its package and of its folders. */
    public String name() {
        return id.packageName();
    }

    /** Its ID and title. */
    public String heading() {
        return (id + " " + settings().title()).strip();
    }

    public Path sourceFolder() {
        return repository.sources().resolve(name());
    }

    public Path dataFolder() {
        return repository.testdata().resolve(name());
    }

    /** Those of its two folders that are there. */
    public Stream<Path> folders() {
        return Stream.of(sourceFolder(), dataFolder()).filter(Files::exists);
    }

    /** A package alone makes no named problem, since it may be a helper that happens to begin with {@code p_}. */
    public boolean exists() {
        return Files.exists(dataFolder()) || (id.isNumber() && Files.exists(sourceFolder()));
    }

    /** The source file of one of its classes, such as {@code Main}. It may be missing. */
    public Path source(String className) {
        return sourceFolder().resolve(className + ".java");
    }

    public Path settingsFile() {
        return dataFolder().resolve(SETTINGS_FILE);
    }

    public Settings settings() {
        return Settings.read(settingsFile());
    }

    /** A line for each thing that may change a verdict, though it is no error. */
    public List<String> warnings() throws IOException {
        List<String> warnings = new ArrayList<>();
        String judge = settings().judge();
        if (!Site.isMeant(judge)) {
            warnings.add("warning: " + repository.show(settingsFile()) + ": the judge '" + judge + "' is none of "
                    + Arrays.toString(Site.values()) + " and no host, so the rules of other apply");
        }
        List<String> unused = caseFolder().unused().stream()
                .map(file -> dataFolder().relativize(file).toString())
                .toList();
        if (!unused.isEmpty()) {
            warnings.add("warning: " + repository.show(dataFolder())
                    + ": not used, since no case has them as its input or answer: "
                    + String.join(", ", unused.subList(0, Math.min(unused.size(), MAX_NAMED)))
                    + (unused.size() > MAX_NAMED ? " and " + (unused.size() - MAX_NAMED) + " more" : ""));
        }
        return warnings;
    }

    public void requireJudgeable() {
        Settings.Io io = settings().io();
        if (io != Settings.Io.STANDARD) {
            throw new ToolException("problem " + id + " " + io.description + ", so it cannot be judged locally"
                    + (io == Settings.Io.INTERACTIVE ? "; try it with run --interactor FILE" : "")
                    + "; bundle " + id + " writes the file to submit");
        }
    }

    public CaseFolder caseFolder() throws IOException {
        return CaseFolder.read(dataFolder());
    }

    /** Writes a text of a case that failed under {@code target}, and returns its file. */
    public Path writeFailure(String caseName, String ending, String text) throws IOException {
        String name = caseName.replaceAll("[^A-Za-z0-9_-]", "_") + ending;
        return new OutputFiles(repository, List.of()).write(output("failed", name), text);
    }

    /** Where the workbench puts a file of some kind that it makes for this problem. */
    public Path output(String kind, String fileName) {
        return repository.target().resolve(kind).resolve(name()).resolve(fileName);
    }

    public Path submitFile() {
        return output("submit", "Main.java");
    }
}
