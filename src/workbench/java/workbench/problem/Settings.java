package workbench.problem;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import workbench.process.Limits;

/**
 * A problem's {@code problem.properties}. The file and every key in it are optional.
 *
 * @param stated the limits on the problem's page
 * @param limits what a Java solution gets, the judge's allowance included
 * @param flags those of the judge's JVM
 * @param release the Java release that the bundle must compile for
 * @param solved false if the user has set the problem aside
 * @param mainChecksum of the Main that the template gave, or ""
 */
public record Settings(
        String title,
        String link,
        String judge,
        Io io,
        Limits stated,
        Limits limits,
        List<String> flags,
        Matching matching,
        int release,
        boolean solved,
        String mainChecksum) {
    public static final int DEFAULT_SECONDS = 2;
    public static final int DEFAULT_MEGABYTES = 256;
    public static final int MAX_SECONDS = 3600;
    public static final int MAX_MEGABYTES = 65536;
    /** The release that the judge compiles for. */
    public static final int JUDGE_RELEASE = 11;

    private static final int ROOMY_HEAP_MB = 2048;

    /** How a solution gets its input and gives its output. Only the standard streams can be judged here. */
    public enum Io {
        STANDARD("uses the standard streams"),
        INTERACTIVE("is interactive"),
        FILES("reads or writes a named file");

        public final String description;

        Io(String description) {
            this.description = description;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * How closely an output must match the answer.
     *
     * @param strictSpacing whether the right tokens with other spacing are a presentation error
     * @param tolerance how far numbers may differ, absolute or relative
     */
    public record Matching(boolean strictSpacing, boolean ignoreCase, Optional<BigDecimal> tolerance) {}

    static Settings read(Path path) {
        SettingsFile file = new SettingsFile(path);
        Site site = Site.named(file.text(Key.JUDGE));
        double seconds = file.number(Key.TIME_LIMIT_SECONDS, 0.001, MAX_SECONDS)
                .map(BigDecimal::doubleValue)
                .orElse((double) DEFAULT_SECONDS);
        long millis = Math.round(1000 * seconds);
        long megabytes = file.integer(Key.MEMORY_LIMIT_MB, DEFAULT_MEGABYTES, 1, MAX_MEGABYTES);
        boolean extra = site.allowance == Site.Allowance.EXTRA;
        long allowedMb = file.flag(Key.EXTRA_MEMORY, true) && extra ? 2 * megabytes + 16 : megabytes;
        boolean isJudged = site.judgesMemory(allowedMb);
        Limits limits = new Limits(
                Duration.ofMillis(file.flag(Key.EXTRA_TIME, true) && extra ? 2 * millis + 1000 : millis),
                isJudged ? allowedMb << 20 : Limits.ANY_MEMORY,
                site.uncountedMb() << 20,
                site.graceMb() << 20);
        return new Settings(
                file.text(Key.TITLE),
                file.text(Key.LINK),
                file.text(Key.JUDGE),
                file.oneOf(Key.IO, Io.values()),
                new Limits(Duration.ofMillis(millis), megabytes << 20),
                limits,
                site.flags(isJudged ? megabytes : DEFAULT_MEGABYTES),
                new Matching(
                        site.spacing == Site.Spacing.STRICT,
                        file.flag(Key.IGNORE_CASE, false),
                        file.number(Key.TOLERANCE, 0, 1)),
                file.integer(Key.RELEASE, 8, 8, 99),
                file.flag(Key.SOLVED, true),
                file.text(Key.MAIN_CHECKSUM));
    }

    /** The flags by which a program can tell that it is on the judge, such as {@code ONLINE_JUDGE}. */
    public List<String> marks() {
        return flags.stream().filter(flag -> flag.startsWith("-D")).toList();
    }

    /** The flags to add for another collector that the judge may have. There may be none. */
    public List<String> otherCollector() {
        return site().otherCollector(stated.memoryBytes() >> 20);
    }

    /** The flags to add so that garbage cannot pass the memory limit, with the largest heap first. There may be none. */
    public List<List<String>> tightHeaps() {
        return site().tightHeaps(stated.memoryBytes() >> 20);
    }

    /** The flag for a run with no memory limit: a heap that holds all that the judge could accept. */
    public String roomyHeap() {
        return "-Xmx" + Math.max(ROOMY_HEAP_MB, 2 * (stated.memoryBytes() >> 20)) + "m";
    }

    public Site site() {
        return Site.named(judge);
    }
}
