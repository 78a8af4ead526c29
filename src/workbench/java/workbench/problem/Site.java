package workbench.problem;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import workbench.process.Limits;

/** The judges whose rules are known. In a flag, {@code {heap}} and {@code {stack}} follow from the memory limit. */
public enum Site {
    BAEKJOON(
            "acmicpc.net",
            Allowance.EXTRA,
            Spacing.STRICT,
            "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1"),
    ATCODER("atcoder.jp", Allowance.NONE, Spacing.TOKENS, Site.MODEST_HEAP + " -Xss{stack}m -DONLINE_JUDGE=true"),
    CODEFORCES(
            "codeforces.com codeforces.ml codeforces.net codeforc.es",
            Allowance.NONE,
            Spacing.TOKENS,
            Site.MODEST_HEAP + " -Xmx512M -Xss64M -DONLINE_JUDGE=true"),
    JUNGOL("jungol.co.kr", Allowance.NONE, Spacing.TOKENS, Site.MODEST_HEAP + " -Xss{stack}m"),
    OTHER("", Allowance.NONE, Spacing.TOKENS, Site.MODEST_HEAP + " -Xss{stack}m");

    /** Left alone, a JVM sizes its heap by the user's machine, and garbage would count against the memory limit. */
    private static final String MODEST_HEAP = "-XX:+UseSerialGC -Xms32m -Xmx{heap}m";

    /** About what a JVM keeps resident besides its heap. */
    static final int JVM_MB = 40;

    static final int LEAST_HEAP_MB = 8;

    private static final int MIN_HEAP_MB = 64;
    private static final int MAX_STACK_MB = 1024;

    /** Whether Java gets more time and memory than the problem states. */
    enum Allowance {
        EXTRA,
        NONE
    }

    enum Spacing {
        STRICT,
        TOKENS
    }

    private final String hosts;
    final Allowance allowance;
    final Spacing spacing;
    private final String flags;

    Site(String hosts, Allowance allowance, Spacing spacing, String flags) {
        this.hosts = hosts;
        this.allowance = allowance;
        this.spacing = spacing;
        this.flags = flags;
    }

    /** By the key {@code judge}: a name, or a host. Without one, it is the judge of the shipped problems. */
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

    /** Whether a value of the key {@code judge} is in the table or is a host, and so is no slip. */
    static boolean isMeant(String name) {
        return named(name) != OTHER || name.matches("(?i)other|localhost|[^\\s.]+(\\.[^\\s.]+)+|\\[[0-9a-f:]+]");
    }

    /** Flags that keep the whole JVM under a limit, with room for one large array. None if the heap is the judge's. */
    public List<String> tightHeap(Limits limits) {
        long heapMb = (limits.memoryBytes() >> 20) - JVM_MB;
        return flags.lastIndexOf("-Xmx") == flags.indexOf("-Xmx{heap}")
                ? List.of("-Xms" + heapMb + "m", "-Xmx" + heapMb + "m", "-XX:NewRatio=24")
                : List.of();
    }

    /** The Java release of a new problem: the newest that both the judge and JDK 17 compile for. */
    public int release() {
        return this == ATCODER || this == CODEFORCES ? 17 : Settings.JUDGE_RELEASE;
    }

    /** One large array can take two thirds of the heap, and must be able to take the whole limit. */
    List<String> flags(long memoryMb) {
        return List.of(flags.replace("{heap}", String.valueOf(Math.max(MIN_HEAP_MB, memoryMb * 3 / 2)))
                .replace("{stack}", String.valueOf(Math.min(MAX_STACK_MB, memoryMb)))
                .split(" "));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
