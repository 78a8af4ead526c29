package workbench.problem;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a web address. Java's {@code URI} refuses some that browsers take. A part that is missing is "". */
record Url(String scheme, String host, String port, String path, String query, String fragment) {
    private static final Pattern PARTS = Pattern.compile("(?is)(?:(https?)://)?(?:[^/?#@]*@)?"
            + "([^\\s/?#:\\[\\]]+|\\[[0-9a-f:.]+])(:\\d+)?(/[^?#]*)?(\\?[^#]*)?(#.*)?");

    /** A parameter may name a problem if its key says so or its value has a digit, unless it is one of these. */
    private static final Pattern VIEW_PARAMETER = Pattern.compile(
            "(?is)(tab|lang|language|locale|hl|mobile|ref|from|source|utm_\\w+|\\w+clid|env(id|type)|_)=.*");

    private static final Pattern NAMING_PARAMETER = Pattern.compile(
            "(?is)(\\w*(id|prob|problem|task|name|code|slug|title|contest|index)\\w*|[pq])=.*|.*\\d.*|[^=]+");

    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

    /** Returns nothing if the text is not a web address. The scheme may be left out. */
    static Optional<Url> parse(String text) {
        return Optional.of(PARTS.matcher(text.strip())).filter(Matcher::matches).map(match -> {
            IntFunction<String> part = number -> Objects.requireNonNullElse(match.group(number), "");
            return new Url(
                    part.apply(1).isEmpty() ? "https" : part.apply(1),
                    part.apply(2).toLowerCase(Locale.ROOT),
                    part.apply(3),
                    part.apply(4),
                    part.apply(5),
                    part.apply(6));
        });
    }

    String site() {
        return host.replaceFirst("^www\\.", "");
    }

    /** Decoded, and without a final slash. */
    String plainPath() {
        return decode(path).replaceFirst("/$", "");
    }

    /** The path, the parameters that may name a problem, and the fragment if that is a path too. */
    String telling() {
        Stream<String> parameters = Pattern.compile("[?&]")
                .splitAsStream(query)
                .map(Url::decode)
                .filter(NAMING_PARAMETER
                        .asMatchPredicate()
                        .and(VIEW_PARAMETER.asMatchPredicate().negate()))
                .sorted();
        return plainPath()
                + parameters.map(parameter -> "&" + parameter).collect(Collectors.joining())
                + (fragment.contains("/") ? decode(fragment).replaceFirst("/$", "") : "");
    }

    /** A byte becomes a character, which is enough to compare two addresses. */
    private static String decode(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    @Override
    public String toString() {
        return scheme + "://" + host + port + path + query + fragment;
    }
}
