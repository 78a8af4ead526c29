package workbench.compile;

import java.nio.file.Path;
import workbench.problem.Repository;

/** The first error in some source: the verdict CE, if that source is a solution. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A line of a file, or the whole file if {@code line} is not positive. */
    public record Place(Path file, long line) {}

    private final transient Place place;

    public CompileException(Place place, String message) {
        super(message);
        this.place = place;
    }

    public Place place() {
        return place;
    }

    /** One line, such as {@code src/main/java/p1/Main.java:12: cannot find symbol}. */
    public String describe(Repository repository) {
        return repository.show(place.file()) + (place.line() > 0 ? ":" + place.line() : "") + ": " + getMessage();
    }
}
