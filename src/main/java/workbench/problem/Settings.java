package workbench.problem;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Properties;
import java.util.Set;
import workbench.ToolException;
import workbench.process.Limits;

/**
 * A problem's {@code problem.properties}. The file and every key in it are optional.
 *
 * @param limits what a Java solution gets, the judge's allowance included
 * @param release the Java release that the bundle must compile for
 */
public record Settings(String title, Limits limits, OptionalDouble tolerance, int release) {
    static Settings read(Path file) {
        Keys keys = new Keys(file);
        long millis = Math.round(1000 * keys.number("timeLimitSeconds", 2, 0.001, 3600));
        long megabytes = keys.integer("memoryLimitMb", 256, 1, 65536);
        boolean extra = keys.flag("extraTime", true);
        Limits limits = new Limits(
                Duration.ofMillis(extra ? 2 * millis + 1000 : millis), (extra ? 2 * megabytes + 16 : megabytes) << 20);
        OptionalDouble tolerance = keys.text("tolerance").isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(keys.number("tolerance", 0, 0, 1));
        return new Settings(keys.text("title"), limits, tolerance, keys.integer("release", 8, 8, 99));
    }

    /** The file's keys, read with a message that names the file and the key. */
    private static final class Keys {
        private static final Set<String> KNOWN =
                Set.of("title", "link", "timeLimitSeconds", "memoryLimitMb", "extraTime", "tolerance", "release");

        private final Path file;
        private final Properties properties = new Properties();

        Keys(Path file) {
            this.file = file;
            try {
                properties.load(new StringReader(Files.exists(file) ? TextFiles.read(file) : ""));
            } catch (IOException | IllegalArgumentException e) {
                throw new ToolException(file + ": " + e.getMessage(), e);
            }
            // A mistyped key would otherwise change verdicts in silence.
            for (String key : properties.stringPropertyNames()) {
                if (!KNOWN.contains(key)) {
                    throw new ToolException(file + ": unknown key '" + key + "'; the keys are "
                            + String.join(", ", KNOWN.stream().sorted().toList()));
                }
            }
        }

        String text(String key) {
            return properties.getProperty(key, "").strip();
        }

        boolean flag(String key, boolean fallback) {
            return switch (text(key).toLowerCase(Locale.ROOT)) {
                case "" -> fallback;
                case "true" -> true;
                case "false" -> false;
                default -> throw invalid(key, "true or false");
            };
        }

        int integer(String key, int fallback, int min, int max) {
            double value = number(key, fallback, min, max);
            if (value != Math.rint(value)) {
                throw invalid(key, "a whole number");
            }
            return (int) value;
        }

        double number(String key, double fallback, Number min, Number max) {
            String expected = "a number from " + min + " to " + max;
            try {
                double value = text(key).isEmpty() ? fallback : new BigDecimal(text(key)).doubleValue();
                if (value < min.doubleValue() || value > max.doubleValue()) {
                    throw invalid(key, expected);
                }
                return value;
            } catch (NumberFormatException e) {
                throw invalid(key, expected);
            }
        }

        private ToolException invalid(String key, String expected) {
            return new ToolException(file + ": " + key + " must be " + expected + ", not '" + text(key) + "'");
        }
    }
}
