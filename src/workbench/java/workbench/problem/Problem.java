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

    /** Its source folder and its data folder, if they exist. */
    public Stream<Path> folders() {
        return Stream.of(sourceFolder(), dataFolder()).filter(Files::exists);
    }

    /** A named problem needs its data folder, because a helper package may also begin with {@code p_}. */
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

    /** A line for each thing that is not an error, but may change a verdict. */
    public List<String> warnings() throws IOException {
        List<String> warnings = new ArrayList<>();
        String judge = settings().judge();
        if (!Site.isMeant(judge)) {
            warnings.add("warning: " + repository.show(settingsFile()) + ": the judge '" + judge
                    + "' is not a host or one of " + Arrays.toString(Site.values())
                    + ", so it gets the rules of 'other'");
        }
        CaseFolder cases = readableCases();
        if (!cases.unused().isEmpty()) {
            warnings.add("warning: " + repository.show(dataFolder())
                    + ": not used, because these files belong to no case: " + cases.names(cases.unused()));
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

    /** For a command that does not need every case. */
    public CaseFolder readableCases() throws IOException {
        return CaseFolder.of(dataFolder(), FileTree.readableFilesBelow(dataFolder()));
    }

    /** Writes a failed case's input or output under {@code target}, and returns the file. */
    public Path writeFailure(String caseName, String ending, String text) throws IOException {
        String name = caseName.replaceAll("[^A-Za-z0-9_-]", "_") + ending;
        return new OutputFiles(repository, List.of()).write(output("failed", name), text);
    }

    /** Where the workbench puts a file of some kind that it makes for this problem. */
    public Path output(String kind, String fileName) {
        return repository.target().resolve(kind).resolve(name()).resolve(fileName);
    }
}
