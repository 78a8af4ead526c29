package workbench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import workbench.judge.Visible;

/** As much of a text as fits a screen. */
record Excerpt(List<String> lines, boolean isCut) {
    private static final int MAX_LINES = 20;
    private static final int MAX_WIDTH = 160;
    private static final int CONTEXT_LINES = 4;

    /** The start of a text, as it is. */
    static Excerpt start(String text) {
        List<String> lines = linesOf(text).limit(MAX_LINES + 1).toList();
        return new Excerpt(
                lines.stream()
                        .limit(MAX_LINES)
                        .map(line -> Visible.text(window(line, 0)))
                        .toList(),
                lines.size() > MAX_LINES || lines.stream().anyMatch(line -> line.length() > MAX_WIDTH));
    }

    /** The numbered lines around line {@code marked}, which differs from {@code otherLine}. It may lie past the end. */
    static Excerpt around(String text, int marked, String otherLine) {
        int first = Math.max(1, marked - CONTEXT_LINES);
        int wanted = marked + CONTEXT_LINES - first + 1;
        List<String> lines = linesOf(text).skip(first - 1).limit(wanted + 1).toList();
        List<String> shown = new ArrayList<>();
        for (int i = 0; i < Math.min(wanted, lines.size()); i++) {
            String line = lines.get(i);
            shown.add(numbered(
                    first + i,
                    marked,
                    first + i == marked
                            ? Visible.spacing(window(line, Visible.commonPrefix(line, otherLine)))
                            : Visible.text(window(line, 0))));
        }
        if (first + lines.size() <= marked) {
            shown.add(numbered(marked, marked, "(the end)"));
        }
        return new Excerpt(
                shown,
                first > 1 || lines.size() > wanted || lines.stream().anyMatch(line -> line.length() > MAX_WIDTH));
    }

    /** A frame is never cut, since its end is the file and the line. */
    static List<String> ofTrace(List<String> lines) {
        return lines.stream()
                .map(line -> Visible.text(line.startsWith("\t") ? "    " + line.strip() : window(line, 0)))
                .toList();
    }

    /** A line by its number, or "" past the end. */
    static String line(String text, int number) {
        return linesOf(text).skip(number - 1).findFirst().orElse("");
    }

    /** A line within the width, with {@code column} in view. */
    static String window(String line, int column) {
        int from = line.length() <= MAX_WIDTH || column < MAX_WIDTH * 3 / 4 ? 0 : column - MAX_WIDTH / 2;
        int to = Math.min(line.length(), from + MAX_WIDTH);
        return (from > 0 ? "..." : "") + line.substring(from, to) + (to < line.length() ? "..." : "");
    }

    private static String numbered(int number, int marked, String line) {
        return String.format(Locale.ROOT, "%s%4d | %s", number == marked ? ">" : " ", number, line);
    }

    /** The comparison does not take a lone CR for a line end, so a lone CR is shown. */
    private static Stream<String> linesOf(String text) {
        return text.replace("\r\n", "\n").replace("\r", "<U+000D>").lines();
    }
}
