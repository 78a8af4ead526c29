package workbench.listen;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import workbench.ToolException;
import workbench.problem.Address;
import workbench.problem.CaseText;
import workbench.problem.Key;
import workbench.problem.Settings;
import workbench.problem.Settings.Io;

/**
 * A problem as Competitive Companion sends it. A field that it leaves out is null, and others are ignored.
 *
 * @param timeLimit in milliseconds
 * @param memoryLimit in MB
 */
record Parcel(
        String name,
        String url,
        boolean interactive,
        Double timeLimit,
        Double memoryLimit,
        List<CaseText> tests,
        IoKind input,
        IoKind output,
        Batch batch) {
    /** The problems of one click on a contest. */
    record Batch(String id, int size) {}

    record IoKind(String type) {}

    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    /** Throws a {@link ToolException} with the cause if the text is not a problem. */
    static Parcel parse(String json) {
        Parcel parcel;
        try {
            parcel = JSON.fromJson(json, Parcel.class);
        } catch (JsonParseException | NumberFormatException e) {
            throw new ToolException("it is not the JSON that the extension sends", e);
        }
        if (parcel == null || !parcel.isComplete()) {
            throw new ToolException("it needs a name, a url and tests");
        }
        if (Address.parse(parcel.url).isEmpty()) {
            throw new ToolException("its url is not a web address: %.200s".formatted(parcel.url));
        }
        return parcel;
    }

    private boolean isComplete() {
        return isText(name)
                && isText(url)
                && tests != null
                && tests.stream().allMatch(test -> test != null && isText(test.input()) && isText(test.output()));
    }

    /** JSON can hold half of a surrogate pair, which no file can. */
    private static boolean isText(String text) {
        return text != null && StandardCharsets.UTF_8.newEncoder().canEncode(text);
    }

    Address address() {
        return Address.parse(url, name).orElseThrow();
    }

    List<CaseText> samples() {
        return tests.stream().map(CaseText::withPlainSpaces).distinct().toList();
    }

    boolean isOneOfMany() {
        return batch != null && batch.id != null && batch.size > 1;
    }

    Io io() {
        if (interactive) {
            return Io.INTERACTIVE;
        }
        boolean standard =
                (input == null || "stdin".equals(input.type)) && (output == null || "stdout".equals(output.type));
        return standard ? Io.STANDARD : Io.FILES;
    }

    /** What goes into {@code problem.properties}. A limit that is missing or absurd is left out. */
    Map<Key, String> settings() {
        Map<Key, String> settings = address().settings(name);
        if (timeLimit != null && timeLimit >= 1 && timeLimit <= 1000 * Settings.MAX_SECONDS) {
            settings.put(
                    Key.TIME_LIMIT_SECONDS,
                    BigDecimal.valueOf(Math.round(timeLimit), 3)
                            .stripTrailingZeros()
                            .toPlainString());
        }
        if (memoryLimit != null && memoryLimit >= 1 && memoryLimit <= Settings.MAX_MEGABYTES) {
            settings.put(Key.MEMORY_LIMIT_MB, String.valueOf(memoryLimit.intValue()));
        }
        if (io() != Io.STANDARD) {
            settings.put(Key.IO, io().toString());
        }
        return settings;
    }
}
