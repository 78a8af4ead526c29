package workbench.problem;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the address of a problem's page tells, with no network.
 *
 * @param judge the value for the key {@code judge}
 * @param isKnownForm whether the ID follows from the judge's own, or else was made up from the address
 * @param page what all addresses of this problem have in common
 */
public record Address(ProblemId id, String link, String judge, boolean isKnownForm, String page) {
    private static final Pattern FILLER =
            Pattern.compile("problems?|problemset|tasks?|contests?|index|php|html?|id|page|");
    private static final int MAX_SITE_LENGTH = 24;

    /** Leaves room for the ending that tells two problems apart. */
    private static final int MAX_MADE_UP_LENGTH = ProblemId.MAX_NAME_LENGTH - 10;

    /** Returns nothing if the text is not a web address. The scheme may be left out. */
    public static Optional<Address> parse(String text) {
        return Url.parse(text).map(Address::of);
    }

    /** On Codeforces' page of a whole contest, a name such as "B. Sums" tells which problem is meant. */
    public static Optional<Address> parse(String text, String name) {
        Matcher index = Pattern.compile("([A-Za-z]\\d*|\\d+)\\.").matcher(name.strip());
        return Url.parse(text)
                .filter(url -> Site.named(url.site()) == Site.CODEFORCES
                        && url.plainPath().endsWith("/problems")
                        && index.lookingAt())
                .flatMap(url -> parse(
                        url.scheme() + "://" + url.host() + url.plainPath().replaceFirst("s$", "/" + index.group(1))))
                .filter(Address::isKnownForm)
                .or(() -> parse(text));
    }

    private static Address of(Url url) {
        Site site = Site.named(url.site());
        String judge = site == Site.OTHER && Site.isMeant(url.site()) ? url.site() : site.toString();
        String path = url.plainPath();
        return site.pages.stream()
                .filter(page -> path.matches(page.path()))
                .flatMap(page -> ProblemId.parse(
                        path.replaceFirst(page.path(), page.id()).replace('-', '_'))
                        .stream())
                .filter(id -> id.isNumber() == (site == Site.BAEKJOON))
                .findFirst()
                .map(id -> new Address(id, url.scheme() + "://" + url.site() + path, judge, true, judge + " " + id))
                .orElseGet(() -> new Address(
                        madeUpId(url), url.toString(), judge, false, url.site() + url.port() + url.telling()));
    }

    /** A plain number is a Baekjoon problem. */
    public static Address ofNumber(ProblemId id) {
        return parse("https://acmicpc.net/problem/" + id).orElseThrow();
    }

    /** What a new problem at this address starts with. */
    public Map<Key, String> settings(String title) {
        return new EnumMap<>(Map.of(Key.TITLE, title.strip(), Key.LINK, link, Key.JUDGE, judge));
    }

    /** Whether a problem's {@code link} leads to this same problem. */
    public boolean isSameProblem(String otherLink) {
        return parse(otherLink).filter(other -> other.page.equals(page)).isPresent();
    }

    /** The usual ID, and then endless other IDs. They end with the title's first word, or with a number. */
    public Stream<ProblemId> ids(String title) {
        String stem = id.text().substring(0, Math.min(id.text().length(), MAX_MADE_UP_LENGTH));
        Stream<String> endings = Stream.concat(
                words(title).limit(1).filter(word -> word.matches(".{1,8}")),
                Stream.iterate(2, number -> number + 1).map(String::valueOf));
        return Stream.concat(
                Stream.of(id),
                endings.map(ending ->
                        ProblemId.parse(stem + "_" + ending).orElseGet(() -> ProblemId.of("x" + stem + "_" + ending))));
    }

    /** An ID from the site's name and the address's words, as in {@code cses_1068}. A long address loses its start. */
    private static ProblemId madeUpId(Url url) {
        String site = words(url.site().replaceFirst("\\.[^.]*$", "")).collect(Collectors.joining("_"));
        site = site.substring(Math.max(0, site.length() - MAX_SITE_LENGTH));
        site = site.matches("(p?\\d*|p_.*|_.*)") ? "problem_" + site : site;
        String rest = words(url.telling())
                .filter(word -> !FILLER.matcher(word).matches())
                .map(word -> "_" + word)
                .collect(Collectors.joining());
        int from = Math.max(0, site.length() + rest.length() - MAX_MADE_UP_LENGTH);
        int wholeWords = rest.indexOf('_', from);
        if (wholeWords >= 0) {
            return ProblemId.of(site + rest.substring(wholeWords));
        }
        return ProblemId.of(rest.isEmpty() ? site : site + "_" + rest.substring(from + 1));
    }

    private static Stream<String> words(String text) {
        return Pattern.compile("[^a-z0-9]+").splitAsStream(text.toLowerCase(Locale.ROOT));
    }
}
