package workbench.problem;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbench.problem.SubmitForm.Quirk;
import workbench.process.Program;

/** The judges whose rules are known. One row says all about a judge. */
public enum Site {
    BAEKJOON(
            "acmicpc.net",
            Allowance.EXTRA,
            Spacing.STRICT,
            Settings.JUDGE_RELEASE,
            new SubmitForm(List.of(8, 11, 15), 512, Quirk.REFUSES_ARROW, "https://acmicpc.net/submit/"),
            "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1",
            new Page("/problem/(\\d+)", "$1")),
    ATCODER(
            "atcoder.jp",
            Allowance.NONE,
            Spacing.TOKENS,
            17,
            SubmitForm.upTo(24),
            "-Xmx{90%} -DONLINE_JUDGE=true",
            new Page("/contests/[\\w-]+/tasks/([\\w-]+)", "$1")),
    CODEFORCES(
            "codeforces.com codeforces.ml codeforces.net codeforc.es",
            Allowance.NONE,
            Spacing.TOKENS,
            17,
            new SubmitForm(List.of(8, 21), 64, Quirk.SEEKS_CLASS_BY_PATTERN, ""),
            "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:NewRatio=5 -Xms8M -Xmx{100%} -Xss64M -DONLINE_JUDGE=true",
            new Page(Site.CODEFORCES_CONTEST + "([A-Za-z]\\d*)", "cf$1$2"),
            new Page(Site.CODEFORCES_CONTEST + "(\\d+)", "cf$1_$2"),
            new Page("/edu/course/\\d+/lesson/\\d+/\\d+/practice/contest/(\\d+)/problem/([A-Za-z]\\d*)", "cf$1$2"),
            new Page("/problemsets/acmsguru/problem/(\\d+)/(\\d+)", "cf$1_$2")),
    JUNGOL(
            "jungol.co.kr",
            Allowance.NONE,
            Spacing.STRICT,
            11,
            SubmitForm.upTo(11),
            "",
            new Page("/problem/(\\d+)", "jungol$1")),
    OTHER("", Allowance.NONE, Spacing.STRICT, 11, SubmitForm.upTo(Integer.MAX_VALUE), "");

    private static final String CODEFORCES_CONTEST =
            "/(?:problemset/problem|problemset/gymProblem|(?:group/\\w+/)?(?:contest|gym))/(\\d+)(?:/problem)?/";

    /**
     * A judge's own flags come after these, and override them. Without a heap size, a JVM would choose one from the
     * user's machine. One large array can take two thirds of the heap, so 150% lets it take the whole limit.
     */
    private static final String DEFAULT_FLAGS = "-XX:+UseSerialGC -Xms32m -Xmx{150%} -Xss{stack} ";

    private static final Pattern SHARE_OF_LIMIT = Pattern.compile("\\{(\\d+)%}");

    private static final int MAX_STACK_MB = 1024;

    /** About what a JVM keeps resident besides its heap. */
    private static final long JVM_MB = 40;

    /** Beside a full heap, a JVM needs 40 to 60 MB. That depends on the JDK and on the work of its JIT compiler. */
    private static final List<Long> MARGINS_MB = List.of(JVM_MB, 52L, 64L);

    /** A program may catch the error of a heap that is too small, and then seem to have fitted. */
    private static final String EXIT_WHEN_FULL = "-XX:+ExitOnOutOfMemoryError";

    private static final int LEAST_HEAP_MB = 8;

    /** Baekjoon's recorded figures are this much under the peak resident memory: see {@code docs/judges.md}. */
    private static final int BAEKJOON_UNCOUNTED_MB = 23;

    /** Where the heap is the limit, the process may pass that limit by this much, for the JVM itself. */
    private static final int GRACE_MB = 64;

    /** Whether Java gets more time and memory than the problem states. */
    enum Allowance {
        EXTRA,
        NONE
    }

    /** A judge whose rule is not known gets the strict rule, so that no pass is unearned. */
    enum Spacing {
        STRICT,
        TOKENS
    }

    /** The path of a problem's page, and the ID that is made of its groups. */
    record Page(String path, String id) {}

    /** The Java release of a new problem: the newest that both the judge and JDK 17 compile for. */
    public final int release;

    @SuppressWarnings("ImmutableEnumChecker")
    public final SubmitForm form;

    final Allowance allowance;
    final Spacing spacing;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Page> pages;

    private final String hosts;
    private final String ownFlags;

    Site(
            String hosts,
            Allowance allowance,
            Spacing spacing,
            int release,
            SubmitForm form,
            String ownFlags,
            Page... pages) {
        this.hosts = hosts;
        this.allowance = allowance;
        this.spacing = spacing;
        this.release = release;
        this.form = form;
        this.ownFlags = ownFlags;
        this.pages = List.of(pages);
    }

    /** Takes the value of the key {@code judge}: a name or a host. No value means Baekjoon. */
    public static Site named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return name.isEmpty()
                ? BAEKJOON
                : Arrays.stream(values())
                        .filter(site -> lower.equals(site.toString()) || site.isAt(lower))
                        .findFirst()
                        .orElse(OTHER);
    }

    private boolean isAt(String host) {
        return Stream.of(hosts.split(" ")).anyMatch(own -> ("." + host).endsWith("." + own));
    }

    /** Whether a value of the key {@code judge} is in the table or is a host, and so is not a typing mistake. */
    static boolean isMeant(String name) {
        return named(name) != OTHER || name.matches("(?i)other|localhost|[^\\s.]+(\\.[^\\s.]+)+|\\[[0-9a-f:]+]");
    }

    long uncountedMb() {
        return this == BAEKJOON ? BAEKJOON_UNCOUNTED_MB : 0;
    }

    /** If so, an {@link OutOfMemoryError} is how the judge sees that the limit was passed. */
    public boolean heapIsLimit() {
        return this == CODEFORCES;
    }

    long graceMb() {
        return heapIsLimit() ? GRACE_MB : 0;
    }

    /** Where it is not known how a judge counts, a limit that no whole JVM fits cannot be meant for the whole JVM. */
    boolean judgesMemory(long allowedMb) {
        return uncountedMb() > 0 || allowedMb >= (heapIsLimit() ? 0 : JVM_MB) + LEAST_HEAP_MB;
    }

    public boolean setsHeap() {
        return ownFlags.contains("-Xmx");
    }

    private boolean setsCollector() {
        return ownFlags.contains("-XX:+UseSerialGC");
    }

    /**
     * Flags for ever smaller heaps, each with room for one large array. No heap is larger than the judge's. There are none
     * if the judge's collector is known, because its garbage then counts.
     */
    List<List<String>> tightHeaps(long memoryMb) {
        if (setsCollector()) {
            return List.of();
        }
        // A deep recursion needs its stack beside the heap, so the last margin is half of the limit.
        long lastMargin = Math.max(memoryMb / 2, Collections.max(MARGINS_MB));
        return Stream.concat(MARGINS_MB.stream(), Stream.of(lastMargin))
                .map(margin -> Math.min(Math.max(memoryMb - margin, LEAST_HEAP_MB), heapMb(memoryMb)))
                .distinct()
                .map(heapMb -> List.of("-Xms" + heapMb + "m", "-Xmx" + heapMb + "m", "-XX:NewRatio=24", EXIT_WHEN_FULL))
                .toList();
    }

    /**
     * The serial collector gives old data only two thirds of the heap, and G1 gives it nearly all. These flags choose G1.
     * There are none if the judge's collector is known, or if the heap could then hold more than the memory limit.
     */
    List<String> otherCollector(long memoryMb) {
        return setsCollector() || heapMb(memoryMb) > memoryMb ? List.of() : List.of("-XX:-UseSerialGC", "-XX:+UseG1GC");
    }

    private long heapMb(long memoryMb) {
        return Program.megabytes(flags(memoryMb), "-Xmx");
    }

    List<String> flags(long memoryMb) {
        return List.of(SHARE_OF_LIMIT
                .matcher(DEFAULT_FLAGS + ownFlags)
                .replaceAll(share -> memoryMb * Integer.parseInt(share.group(1)) / 100 + "m")
                .replace("{stack}", Math.min(MAX_STACK_MB, memoryMb) + "m")
                .split(" "));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
