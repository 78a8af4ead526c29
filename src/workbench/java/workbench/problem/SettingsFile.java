package workbench.problem;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import workbench.ToolException;

/** The text of {@code problem.properties}. Its errors name the file and the key. */
public final class SettingsFile {
    private final Path file;
    private final Map<Key, String> values = new EnumMap<>(Key.class);

    SettingsFile(Path file) {
        this.file = file;
        try {
            new Properties() {
                @Override
                public synchronized Object put(Object key, Object value) {
                    add(key.toString(), value.toString().strip());
                    return null;
                }
            }.load(new StringReader(Files.exists(file) ? TextFiles.read(file) : ""));
        } catch (IOException | IllegalArgumentException e) {
            throw new ToolException(file + ": " + e.getMessage(), e);
        }
    }

    /** A mistyped or repeated key would otherwise change verdicts in silence. */
    private void add(String name, String value) {
        Key key = Arrays.stream(Key.values())
                .filter(known -> known.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new ToolException(file + ": unknown key '" + name + "'; the keys are "
                        + Arrays.stream(Key.values()).map(Key::toString).collect(Collectors.joining(", "))));
        if (values.put(key, value) != null) {
            throw new ToolException(file + ": the key '" + name + "' appears twice; remove one line");
        }
    }

    /** A line for each key, escaped so that any value reads back as it is. */
    public static String format(Map<Key, String> values) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<Key, String> entry : values.entrySet()) {
            Properties one = new Properties();
            one.setProperty(entry.getKey().toString(), entry.getValue());
            StringWriter stored = new StringWriter();
            one.store(stored, null);
            // The first line is the date. A colon in a value needs no escape, and would spoil a link.
            stored.toString().lines().skip(1).forEach(line -> text.append(line.replace("\\:", ":") + "\n"));
        }
        return text.toString();
    }

    String text(Key key) {
        return values.getOrDefault(key, "");
    }

    boolean flag(Key key, boolean fallback) {
        return switch (text(key).toLowerCase(Locale.ROOT)) {
            case "" -> fallback;
            case "true" -> true;
            case "false" -> false;
            default -> throw invalid(key, "true or false");
        };
    }

    /** The first option is the default. */
    <T> T oneOf(Key key, T[] options) {
        return Arrays.stream(options)
                .filter(option -> text(key).isEmpty() || option.toString().equalsIgnoreCase(text(key)))
                .findFirst()
                .orElseThrow(() -> invalid(key, "one of " + Arrays.toString(options)));
    }

    int integer(Key key, int fallback, int min, int max) {
        double value = number(key, min, max).map(BigDecimal::doubleValue).orElse((double) fallback);
        if (value != Math.rint(value)) {
            throw invalid(key, "a whole number");
        }
        return (int) value;
    }

    Optional<BigDecimal> number(Key key, Number min, Number max) {
        if (text(key).isEmpty()) {
            return Optional.empty();
        }
        String expected = "a number from " + min + " to " + max;
        try {
            BigDecimal value = new BigDecimal(text(key));
            if (value.doubleValue() < min.doubleValue() || value.doubleValue() > max.doubleValue()) {
                throw invalid(key, expected);
            }
            return Optional.of(value);
        } catch (NumberFormatException e) {
            throw invalid(key, expected);
        }
    }

    private ToolException invalid(Key key, String expected) {
        return new ToolException(file + ": " + key + " must be " + expected + ", not '" + text(key) + "'");
    }
}
