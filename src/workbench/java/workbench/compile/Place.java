package workbench.compile;

import java.nio.file.Path;
import workbench.problem.Repository;

/** A line of a file, or the whole file if {@code line} is not positive. */
public record Place(Path file, long line) {
    public String show(Repository repository) {
        return repository.show(file) + (line > 0 ? ":" + line : "");
    }
}
