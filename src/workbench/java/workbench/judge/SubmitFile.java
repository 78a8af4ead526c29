package workbench.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import workbench.ToolException;
import workbench.bundle.Bundler.Bundle;
import workbench.compile.CompileException;
import workbench.problem.OutputFiles;
import workbench.problem.Problem;
import workbench.problem.SourceText;

/** The file that the user hands to the judge. No other class writes it, and it never keeps older code. */
public final class SubmitFile {
    public interface Maker {
        Bundle make() throws IOException, CompileException;
    }

    public final Path path;
    private final Problem problem;
    private final Consumer<Exception> onFailure;
    private boolean hasFailed;

    /** {@code onFailure} hears why the file could not be written or removed. It hears only the first cause. */
    public SubmitFile(Problem problem, Consumer<Exception> onFailure) {
        this.problem = problem;
        this.onFailure = onFailure;
        path = pathOf(problem);
    }

    public static Path pathOf(Problem problem) {
        return problem.output("submit", "Main.java");
    }

    /** Makes a bundle, and puts it into the file. If either step fails in any way, the file is removed. */
    public Bundle replace(Maker maker) throws IOException, CompileException {
        boolean isMade = false;
        try {
            Bundle bundle = maker.make();
            isMade = true;
            return replace(bundle);
        } finally {
            if (!isMade) {
                remove(List.of());
            }
        }
    }

    /** Returns the bundle. */
    public Bundle replace(Bundle bundle) {
        try {
            if (!holds(bundle)) {
                new OutputFiles(problem.repository(), bundle.sources()).write(path, bundle.text());
            }
        } catch (IOException | ToolException e) {
            fail(e);
            remove(bundle.sources());
        }
        return bundle;
    }

    /** For a command that has not compiled the Main. */
    public void removeIfOlderThanMain() {
        if (path.toFile().lastModified() < problem.source("Main").toFile().lastModified()) {
            remove(List.of());
        }
    }

    boolean hasFailed() {
        return hasFailed;
    }

    public boolean holds(Bundle bundle) {
        return Files.isRegularFile(path)
                && Files.isReadable(path)
                && SourceText.read(path).equals(bundle.text());
    }

    private void remove(List<Path> inputs) {
        try {
            new OutputFiles(problem.repository(), inputs).delete(path);
        } catch (IOException | ToolException e) {
            fail(e);
        }
    }

    private void fail(Exception cause) {
        if (!hasFailed) {
            hasFailed = true;
            onFailure.accept(cause);
        }
    }
}
