package workbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import workbench.ToolException;
import workbench.problem.OutputFiles;
import workbench.problem.Problem;
import workbench.problem.SourceText;

/** The file to submit, while {@code judge} runs the problem's Main. */
record SubmitFile(Workbench workbench, Problem problem) {
    /** If the file cannot be written, the judging still goes on. */
    void write(String bundle) {
        try {
            if (!holds(bundle)) {
                files().write(problem.submitFile(), bundle);
            }
        } catch (IOException | ToolException e) {
            warn(e);
        }
    }

    void delete() {
        try {
            files().delete(problem.submitFile());
        } catch (IOException | ToolException e) {
            warn(e);
        }
    }

    /** Reads the file again, because another command may have replaced it while the cases ran. */
    void recommend(String bundle) {
        String name = Workbench.showFromHere(problem.submitFile());
        workbench.out.println(
                holds(bundle)
                        ? "Submit: " + name
                        : name + " has changed: it does not hold the code that was judged. Run judge again.");
    }

    private boolean holds(String bundle) {
        return Files.isRegularFile(problem.submitFile())
                && SourceText.read(problem.submitFile()).equals(bundle);
    }

    private OutputFiles files() {
        return new OutputFiles(problem.repository(), List.of());
    }

    private void warn(Exception cause) {
        workbench.err.println("warning: the file to submit is not up to date: " + Workbench.describe(cause));
    }
}
