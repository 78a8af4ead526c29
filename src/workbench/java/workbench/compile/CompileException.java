package workbench.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import workbench.problem.Repository;

/** The errors in some source: the verdict CE, if that source is a solution. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MAX_SHOWN = 10;

    public record Mistake(Place place, String message) {}

    private final transient List<Mistake> mistakes;

    public CompileException(List<Mistake> mistakes) {
        super(mistakes.get(0).message());
        this.mistakes = mistakes;
    }

    public CompileException(Place place, String message) {
        this(List.of(new Mistake(place, message)));
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** Whether an error says that there is no class with this simple name. */
    boolean misses(String className) {
        Pattern missing = Pattern.compile(
                "(cannot find symbol; symbol: (class|variable)|package) " + Pattern.quote(className) + "([;. ]|$)");
        return mistakes.stream()
                .anyMatch(mistake -> missing.matcher(mistake.message).lookingAt());
    }

    /** A copy of these errors, with a hint after the first error. */
    public CompileException withHint(String hint) {
        List<Mistake> hinted = new ArrayList<>(mistakes);
        hinted.set(0, new Mistake(mistakes.get(0).place, mistakes.get(0).message + " (" + hint + ")"));
        return new CompileException(hinted);
    }

    /** A line for each error, such as {@code src/main/java/p1/Main.java:12: cannot find symbol}. */
    public String describe(Repository repository) {
        List<String> lines = mistakes.stream()
                .limit(MAX_SHOWN)
                .map(mistake -> mistake.place.show(repository) + ": " + mistake.message)
                .toList();
        return String.join("\n", lines) + (mistakes.size() > MAX_SHOWN ? "\nand more errors" : "");
    }
}
