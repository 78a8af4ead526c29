package workbench.problem;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What the address of a problem's page tells, with no network.
 *
 * @param judge the value for the key {@code judge}
 * @param isKnownForm whether the ID follows from the judge's own, or else was made up from the address
 */
public record Address(ProblemId id, String link, String judge, boolean isKnownForm) {
    /** The path of a problem's page at a judge, and the ID made of its groups. */
    private record Form(Site site, String path, String id) {}

    private static final String CODEFORCES_CONTEST =
            "/(?:problemset/problem|problemset/gymProblem|(?:group/\\w+/)?(?:contest|gym))/(\\d+)(?:/problem)?/";
    private static final List<Form> FORMS = List.of(
            new Form(Site.BAEKJOON, "/problem/(\\d+)", "$1"),
            new Form(Site.ATCODER, "/contests/[\\w-]+/tasks/([\\w-]+)", "$1"),
            new Form(Site.CODEFORCES, CODEFORCES_CONTEST + "([A-Za-z]\\d*)", "cf$1$2"),
            new Form(Site.CODEFORCES, CODEFORCES_CONTEST + "(\\d+)", "cf$1_$2"),
            new Form(Site.JUNGOL, "/problem/(\\d+)", "jungol$1"));

    private static final Pattern FILLER =
            Pattern.compile("problems?|problemset|tasks?|contests?|index|php|html?|id|page|");
    /** Leaves room for the checksum that tells two problems apart. */
    private static final int MAX_MADE_UP_LENGTH = ProblemId.MAX_NAME_LENGTH - 10;

    /** Nothing if it is no web address. The scheme may be left out. */
    public static Optional<Address> parse(String text) {
        URI uri;
        try {
            // Browsers leave some characters unescaped that Java refuses.
            uri = new URI((text.contains("://") ? "" : "https://")
                    + Pattern.compile("[ |^`{}\\[\\]\\\\]")
                            .matcher(text.strip())
                            .replaceAll(
                                    odd -> "%%%02X".formatted((int) odd.group().charAt(0))));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
        if (uri.getHost() == null || !uri.getScheme().matches("(?i)https?")) {
            return Optional.empty();
        }
        String host = uri.getHost().toLowerCase(Locale.ROOT).replaceFirst("^www\\.", "");
        Site site = Site.named(host);
        String judge = site == Site.OTHER ? host : site.toString();
        String path = uri.getPath().replaceFirst("/$", "");
        return Optional.of(FORMS.stream()
                .filter(form -> form.site == site && path.matches(form.path))
                .flatMap(form ->
                        ProblemId.parse(path.replaceFirst(form.path, form.id).replace('-', '_')).stream())
                .filter(id -> id.isNumber() == (site == Site.BAEKJOON))
                .findFirst()
                .map(id -> new Address(id, uri.getScheme() + "://" + uri.getHost() + path, judge, true))
                .orElseGet(() -> new Address(madeUpId(host, uri), uri.toString(), judge, false)));
    }

    /** The page of a number, which is the judge's of the shipped problems. */
    public static Address ofNumber(ProblemId id) {
        return parse("https://www.acmicpc.net/problem/" + id).orElseThrow();
    }

    /** Whether a problem's {@code link} leads to this same problem. */
    public boolean isSameProblem(String otherLink) {
        return parse(otherLink)
                .filter(other ->
                        isKnownForm ? other.id.equals(id) && other.judge.equals(judge) : other.link.equals(link))
                .isPresent();
    }

    /** An ID for when another problem has the usual one. */
    public ProblemId uniqueId() {
        CRC32 checksum = new CRC32();
        checksum.update((isKnownForm ? judge + id : link).getBytes(StandardCharsets.UTF_8));
        return ProblemId.of(shortened(id.text()) + "_" + Long.toHexString(checksum.getValue()));
    }

    /** The site's name and the telling words of the address, as in {@code cses_1068}. */
    private static ProblemId madeUpId(String host, URI uri) {
        String site = host.replaceFirst("\\.[^.]*$", "");
        String rest = Stream.of(uri.getPath(), uri.getQuery(), uri.getFragment())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("/"));
        String words = Stream.concat(
                        words(site),
                        words(rest).filter(word -> !FILLER.matcher(word).matches()))
                .collect(Collectors.joining("_"));
        return ProblemId.parse(shortened(words))
                .filter(id -> !id.isNumber())
                .orElseGet(() -> ProblemId.of(shortened("problem_" + words)));
    }

    private static Stream<String> words(String text) {
        return Pattern.compile("[^a-z0-9]+").splitAsStream(text.toLowerCase(Locale.ROOT));
    }

    private static String shortened(String name) {
        return name.substring(0, Math.min(name.length(), MAX_MADE_UP_LENGTH));
    }
}
