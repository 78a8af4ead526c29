package workbench.judge;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Shows users' text so that nothing in it hides, or acts on the terminal. */
public final class Visible {
    /** Controls, spaces other than the plain one, and the Korean fillers and variation selectors, which look blank. */
    private static final Pattern HIDDEN =
            Pattern.compile("[\\p{C}\\p{Z}\\u115F\\u1160\\u3164\\uFFA0\\uFE00-\\uFE0F\\u2800&&[^ \\t]]");

    private Visible() {}

    /** Spells out such a character as the tokenizer does, as in {@code <U+00A0>}. */
    public static String text(String text) {
        return HIDDEN.matcher(text)
                .replaceAll(found -> "<U+%04X>".formatted(found.group().codePointAt(0)));
    }

    /** Also spells out tabs, and the spaces at the end. */
    public static String spacing(String line) {
        int end = line.length();
        while (end > 0 && (line.charAt(end - 1) == ' ' || line.charAt(end - 1) == '\t')) {
            end--;
        }
        return (text(line.substring(0, end)) + line.substring(end).replace(" ", "<space>")).replace("\t", "<tab>");
    }

    /** How many characters two texts share at their start. */
    public static int commonPrefix(String first, String second) {
        int mismatch = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return mismatch < 0 ? first.length() : mismatch;
    }
}
