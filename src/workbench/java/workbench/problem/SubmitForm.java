package workbench.problem;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The page on which a judge takes a solution.
 *
 * @param releases the Java releases that it is known to offer, from the oldest up
 * @param address with a problem's number after it, or "" if that is not known
 */
public record SubmitForm(List<Integer> releases, int maxKb, Quirk quirk, String address) {
    /** Such a form runs this pattern from the start of the text, comments included. */
    private static final Pattern CLASS_NAME = Pattern.compile("[^{}]*public\\s+(?:final)?\\s*class\\s+(\\w+)");

    enum Quirk {
        NONE,
        REFUSES_ARROW,
        SEEKS_CLASS_BY_PATTERN
    }

    static SubmitForm upTo(int newestRelease) {
        return new SubmitForm(List.of(newestRelease), 512, Quirk.NONE, "");
    }

    public int newestRelease() {
        return releases.get(releases.size() - 1);
    }

    /** A whole line that says where to paste the file, and which language to choose. It is "" if that is not known. */
    public String directions(Problem problem) {
        return releases.stream()
                .filter(offered -> !address.isEmpty() && problem.id().isNumber())
                .filter(offered -> offered >= problem.settings().release())
                .findFirst()
                .map(offered -> "Open %s%s and choose Java %d.%n".formatted(address, problem.id(), offered))
                .orElse("");
    }

    public boolean refusesArrowIn(String line) {
        return quirk == Quirk.REFUSES_ARROW && line.contains("-->");
    }

    /** A first line that lets the form find Main. The brace stops the pattern before a comment that names another class. */
    public Optional<String> firstLineFor(String source) {
        return Stream.of("// public class Main", "// public class Main {}")
                .filter(line -> quirk == Quirk.SEEKS_CLASS_BY_PATTERN && !showsMain(source))
                .filter(line -> showsMain(line + "\n" + source))
                .findFirst();
    }

    private static boolean showsMain(String source) {
        Matcher found = CLASS_NAME.matcher(source);
        return found.lookingAt() && found.group(1).equals("Main");
    }
}
