package kit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An SVG picture: a title, a board, a legend beside it and notes below. Positions are rows and columns of the board.
 * Fills lie under lines, and lines under labels. It has its own background, so it reads on a light or a dark page.
 */
public final class Canvas {
    /** The hues are from Okabe and Ito's palette for colour-blind readers. */
    public enum Ink {
        WHITE("#ffffff"),
        PALE("#dcecf7"),
        GREY("#b8b8b8"),
        BLACK("#1a1a1a"),
        ORANGE("#e69f00"),
        RED("#d55e00"),
        BLUE("#0072b2");

        private final String hex;

        Ink(String hex) {
            this.hex = hex;
        }
    }

    /** How a line looks. The width is in pixels. */
    public record Pen(Ink ink, double width, boolean dashed) {
        private String style() {
            return "fill=\"none\" stroke=\"" + ink.hex + "\" stroke-width=\"" + number(width) + "\" "
                    + (dashed ? "stroke-dasharray=\"7 4\"" : "stroke-linecap=\"square\"");
        }
    }

    private record Entry(String swatchStyle, String text) {}

    private static final int BOARD = 512;
    private static final int MARGIN = 24;
    private static final int TOP = 60;
    private static final int LINE = 20;
    /** A character of the 13-pixel monospace font, with a little to spare. */
    private static final int CHARACTER = 8;

    private final String title;
    // Shapes of one style share one path, which keeps a large picture small.
    private final Map<String, StringBuilder> fills = new LinkedHashMap<>();
    private final Map<String, StringBuilder> strokes = new LinkedHashMap<>();
    private final StringBuilder labels = new StringBuilder();
    private final List<Entry> legend = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private double cell = 1;
    private double width;
    private double height;

    public Canvas(String title) {
        this.title = title;
    }

    /** Sets the size of the board. Call it first. Returns the side of a cell in pixels. */
    public double board(long rows, long cols) {
        cell = Math.min(BOARD / 4.0, (double) BOARD / (double) Math.max(rows, cols));
        width = (double) cols * cell;
        height = (double) rows * cell;
        return cell;
    }

    public void fill(double row, double col, double rows, double cols, Ink ink) {
        add(fills, "fill=\"" + ink.hex + "\"", box(row, col, rows, cols, 0));
    }

    /** A rectangle's border, {@code outset} pixels outside it. */
    public void outline(double row, double col, double rows, double cols, double outset, Pen pen) {
        add(strokes, pen.style(), box(row, col, rows, cols, outset));
    }

    public void line(double fromRow, double fromCol, double toRow, double toCol, Pen pen) {
        add(strokes, pen.style(), "M" + x(fromCol, 0) + " " + y(fromRow, 0) + "L" + x(toCol, 0) + " " + y(toRow, 0));
    }

    /** Text centred on a point, with a white rim so that it reads on any fill. */
    public void label(double row, double col, String text) {
        labels.append("<text x=\"" + x(col, 0) + "\" y=\"" + y(row, 5) + "\">" + escape(text) + "</text>\n");
    }

    public void legend(Ink ink, String text) {
        legend.add(new Entry("fill=\"" + ink.hex + "\" stroke=\"" + Ink.BLACK.hex + "\"", text));
    }

    public void legend(Pen pen, String text) {
        legend.add(new Entry(pen.style(), text));
    }

    public void legend(String text) {
        legend.add(new Entry("", text));
    }

    /** One line below the picture. */
    public void note(String text) {
        notes.add(text);
    }

    public String toSvg() {
        int legendLeft = (int) width + 2 * MARGIN;
        int notesTop = TOP + (int) Math.max(height, legend.size() * LINE) + MARGIN;
        int right = MARGIN + pixels(title) * 16 / 13;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < legend.size(); i++) {
            Entry entry = legend.get(i);
            if (!entry.swatchStyle.isEmpty()) {
                text.append("<path " + entry.swatchStyle + " d=\"M" + legendLeft + " " + (TOP + i * LINE + 1)
                        + "h14v14h-14z\"/>\n");
            }
            text.append(text(legendLeft + MARGIN, TOP + i * LINE + 13, entry.text));
            right = Math.max(right, legendLeft + MARGIN + pixels(entry.text));
        }
        for (int i = 0; i < notes.size(); i++) {
            text.append(text(MARGIN, notesTop + i * LINE + 8, notes.get(i)));
            right = Math.max(right, MARGIN + pixels(notes.get(i)));
        }
        String summary =
                Stream.concat(legend.stream().map(Entry::text), notes.stream()).collect(Collectors.joining("; "));
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img" \
                font-family="monospace" font-size="13" fill="#1a1a1a">
                <title>%3$s</title>
                <desc>%4$s</desc>
                <rect width="100%%" height="100%%" rx="8" fill="#fafafa"/>
                <text x="24" y="34" font-size="16" font-weight="bold">%3$s</text>
                %5$s%6$s<g text-anchor="middle" font-weight="bold" stroke="#ffffff" stroke-width="4" \
                stroke-linejoin="round" paint-order="stroke">
                %7$s</g>
                %8$s</svg>
                """.formatted(
                        Math.max(right + MARGIN, legendLeft),
                        notesTop + notes.size() * LINE,
                        escape(title),
                        escape(summary),
                        paths(fills),
                        paths(strokes),
                        labels,
                        text);
    }

    private String box(double row, double col, double rows, double cols, double outset) {
        String left = x(col, -outset);
        return "M" + left + " " + y(row, -outset) + "H" + x(col + cols, outset) + "V" + y(row + rows, outset) + "H"
                + left + "z";
    }

    private String x(double col, double shift) {
        return number(MARGIN + col * cell + shift);
    }

    private String y(double row, double shift) {
        return number(TOP + row * cell + shift);
    }

    private static void add(Map<String, StringBuilder> layer, String style, String shape) {
        layer.computeIfAbsent(style, unused -> new StringBuilder()).append(shape);
    }

    private static String paths(Map<String, StringBuilder> layer) {
        return layer.entrySet().stream()
                .map(path -> "<path " + path.getKey() + " d=\"" + path.getValue() + "\"/>\n")
                .collect(Collectors.joining());
    }

    private static String text(int x, int y, String text) {
        return "<text x=\"" + x + "\" y=\"" + y + "\">" + escape(text) + "</text>\n";
    }

    /** Korean and other East Asian characters are twice as wide. */
    private static int pixels(String text) {
        return text.codePoints()
                .map(c -> c >= 0x1100 ? 2 * CHARACTER : CHARACTER)
                .sum();
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** XML has no way at all to write most control characters. */
    private static String escape(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
