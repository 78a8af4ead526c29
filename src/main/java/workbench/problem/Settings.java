package workbench.problem;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import workbench.process.Limits;

/**
 * A problem's {@code problem.properties}. The file and every key in it are optional.
 *
 * @param limits what a Java solution gets, the judge's allowance included
 * @param release the Java release that the bundle must compile for
 */
public record Settings(String title, Limits limits, Matching matching, int release) {
    public static final int DEFAULT_SECONDS = 2;
    public static final int DEFAULT_MEGABYTES = 256;
    /** The release that the judge compiles for. */
    public static final int JUDGE_RELEASE = 11;

    static Settings read(Path path) {
        SettingsFile file = new SettingsFile(path);
        long millis = Math.round(1000
                * file.number(Key.TIME_LIMIT_SECONDS, 0.001, 3600)
                        .map(BigDecimal::doubleValue)
                        .orElse((double) DEFAULT_SECONDS));
        long megabytes = file.integer(Key.MEMORY_LIMIT_MB, DEFAULT_MEGABYTES, 1, 65536);
        Limits limits = new Limits(
                Duration.ofMillis(file.flag(Key.EXTRA_TIME, true) ? 2 * millis + 1000 : millis),
                (file.flag(Key.EXTRA_MEMORY, true) ? 2 * megabytes + 16 : megabytes) << 20);
        Matching matching = new Matching(true, file.number(Key.TOLERANCE, 0, 1));
        return new Settings(file.text(Key.TITLE), limits, matching, file.integer(Key.RELEASE, 8, 8, 99));
    }

    public Settings withLimits(Limits other) {
        return new Settings(title, other, matching, release);
    }
}
