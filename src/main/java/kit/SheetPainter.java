package kit;

import common.Quadrants;
import common.Square;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;
import kit.Canvas.Ink;
import kit.Canvas.Pen;

/** Draws how {@link Quadrants} cuts a sheet: the blocks by value, and each cut heavier the earlier it is made. */
public final class SheetPainter {
    /** How the cells with {@code value} look: their colour, the text on a large block, and their line in the legend. */
    public record Swatch(int value, Ink ink, String label, String legend) {}

    private static final double SMALLEST_PART_PIXELS = 4;
    private static final double SMALLEST_LABEL_PIXELS = 24;

    private SheetPainter() {}

    /** The first {@code count} words of a solution's output. A word that is missing is "?". */
    public static List<String> counts(String answer, int count) {
        return Stream.concat(new Scanner(answer).tokens(), Stream.generate(() -> "?"))
                .limit(count)
                .toList();
    }

    public static void paint(Canvas canvas, int k, byte[][] cells, List<Swatch> swatches) {
        int side = cells.length;
        double pixels = canvas.board(side, side);
        swatches.forEach(swatch -> canvas.legend(swatch.ink, swatch.legend));
        canvas.outline(0, 0, side, side, 0, new Pen(Ink.BLACK, 1, false));
        new Quadrants(k).split(cells, new Quadrants.Visitor() {
            private int depth;
            private boolean leftOut;

            @Override
            public void block(Square square, int value) {
                Swatch swatch = swatches.stream()
                        .filter(each -> each.value == value)
                        .findFirst()
                        .orElseThrow();
                canvas.fill(square.row, square.col, square.size, square.size, swatch.ink);
                if (square.size * pixels >= SMALLEST_LABEL_PIXELS) {
                    canvas.label(square.row + square.size / 2.0, square.col + square.size / 2.0, swatch.label);
                }
            }

            @Override
            public boolean beforeCut(Square square) {
                int part = square.size / k;
                if (part * pixels < SMALLEST_PART_PIXELS) {
                    leaveOut(square);
                    return false;
                }
                Pen pen = new Pen(Ink.BLACK, 5 * Math.pow(k == 2 ? 0.6 : 0.4, depth++), false);
                for (int at = part; at < square.size; at += part) {
                    canvas.line(square.row + at, square.col, square.row + at, square.col + square.size, pen);
                    canvas.line(square.row, square.col + at, square.row + square.size, square.col + at, pen);
                }
                return true;
            }

            @Override
            public void afterCut(Square square) {
                depth--;
            }

            private void leaveOut(Square square) {
                canvas.fill(square.row, square.col, square.size, square.size, Ink.GREY);
                if (!leftOut) {
                    leftOut = true;
                    canvas.legend(Ink.GREY, "mixed, and cut further");
                    canvas.note(
                            "Cuts inside squares of side " + square.size + " are too fine to see, and are left out.");
                }
            }
        });
    }
}
