package workbench.problem;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbench.ToolException;

/**
 * A problem's number, or its name in lower case. A number's package is {@code p1000} and a name's {@code p_abc300_a},
 * so that neither can be a keyword or pass for a helper package such as {@code primes}.
 */
public record ProblemId(String text) {
    static final int MAX_NAME_LENGTH = 60;

    private static final Pattern NUMBER = Pattern.compile("p?([1-9][0-9]{0,8})");
    /** A package's name stands for its ID, so a problem's name must not look like a package's name. */
    private static final Pattern NAME = Pattern.compile("(?:p_)?+((?!p_|p?\\d+$)[a-z0-9_]{1," + MAX_NAME_LENGTH + "})");

    public static ProblemId of(String typed) {
        return parse(typed)
                .orElseThrow(() ->
                        new ToolException("'" + typed + "' is not a problem ID; use a number such as 1000, or up to "
                                + MAX_NAME_LENGTH + " English letters, digits and _ such as abc300_a"));
    }

    public static Optional<ProblemId> parse(String typed) {
        return Stream.of(NUMBER, NAME)
                .map(form -> form.matcher(typed.toLowerCase(Locale.ROOT)))
                .filter(Matcher::matches)
                .findFirst()
                .map(id -> new ProblemId(id.group(1)));
    }

    public boolean isNumber() {
        return NUMBER.matcher(text).matches();
    }

    public String packageName() {
        return (isNumber() ? "p" : "p_") + text;
    }

    @Override
    public String toString() {
        return text;
    }
}
