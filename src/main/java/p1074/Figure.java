package p1074;

import common.Quadrants;
import common.Square;
import common.Tokenizer;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import kit.Canvas;
import kit.Canvas.Ink;
import kit.Canvas.Pen;
import kit.ProblemFigure;

/** The Z curve, the quadrant chosen at each level with what it adds, and the target cell. */
public final class Figure implements ProblemFigure {
    private static final Quadrants QUARTERS = new Quadrants(2);
    private static final int MAX_CURVE_LEVELS = 5;
    private static final List<String> QUADRANTS = List.of("top left", "top right", "bottom left", "bottom right");
    private static final Pen BEFORE = new Pen(Ink.BLUE, 1.5, false);
    private static final Pen AFTER = new Pen(Ink.GREY, 1, false);
    private static final Pen CHOSEN = new Pen(Ink.BLACK, 2.5, false);
    private static final Pen TARGET = new Pen(Ink.RED, 3, false);

    @Override
    public void draw(InputStream input, String answer, Canvas canvas) {
        Tokenizer in = new Tokenizer(input);
        Square[] descent = QUARTERS.descend(in.nextInt(), in.nextInt(), in.nextInt());
        long side = 1L << descent.length;
        double pixels = canvas.board(side, side);
        canvas.fill(0, 0, (double) side, (double) side, Ink.WHITE);
        canvas.outline(0, 0, (double) side, (double) side, 0, AFTER);
        drawCurve(descent, canvas);

        Square target = descent[descent.length - 1];
        canvas.legend(TARGET, "row " + target.row + ", column " + target.col);
        canvas.legend(Ink.PALE, "visited before it");
        canvas.legend(CHOSEN, "the quadrant chosen at each level:");
        for (Square quadrant : descent) {
            int index = QUARTERS.indexOf(quadrant);
            canvas.legend(QUADRANTS.get(index) + " adds " + index + " × " + quadrant.area());
            if (quadrant.size * pixels >= 4) {
                canvas.outline(quadrant.row, quadrant.col, quadrant.size, quadrant.size, 0, CHOSEN);
            }
            shadeSkipped(quadrant, index, pixels, canvas);
        }
        canvas.legend("position " + answer.strip());
        canvas.fill(target.row, target.col, 1, 1, Ink.ORANGE);
        canvas.outline(target.row, target.col, 1, 1, pixels >= 16 ? 0 : 5, TARGET);
    }

    /** The quadrants before the chosen one are visited whole. */
    private static void shadeSkipped(Square chosen, int index, double pixels, Canvas canvas) {
        double size = chosen.size;
        for (int before = 0; before < index; before++) {
            double row = chosen.row + ((before >> 1) - (index >> 1)) * size;
            double col = chosen.col + (before % 2 - index % 2) * size;
            canvas.fill(row, col, size, size, Ink.PALE);
            String cells = "+" + chosen.area();
            if (size * pixels >= 10 * cells.length() + 8) {
                canvas.label(row + size / 2, col + size / 2, cells);
            }
        }
    }

    /** Joins the squares of one level in the order of their visits. */
    private static void drawCurve(Square[] descent, Canvas canvas) {
        int levels = Math.min(descent.length, MAX_CURVE_LEVELS);
        double size = descent[levels - 1].size;
        Square[] stops = new Square[1 << (2 * levels)];
        for (int cell = 0; cell < stops.length; cell++) {
            Square stop = new Square(cell >> levels, cell % (1 << levels), 1);
            stops[(int) position(levels, stop.row, stop.col)] = stop;
        }
        Square last = descent[levels - 1];
        long reached = position(levels, last.row / last.size, last.col / last.size);
        for (int i = 1; i < stops.length; i++) {
            canvas.line(
                    (stops[i - 1].row + 0.5) * size,
                    (stops[i - 1].col + 0.5) * size,
                    (stops[i].row + 0.5) * size,
                    (stops[i].col + 0.5) * size,
                    i <= reached ? BEFORE : AFTER);
        }
        if (levels < descent.length) {
            canvas.note("The curve shows the first " + levels + " of " + descent.length
                    + " levels; the rest are too fine to see.");
        }
    }

    private static long position(int levels, int row, int col) {
        return Arrays.stream(QUARTERS.descend(levels, row, col))
                .mapToLong(quadrant -> QUARTERS.indexOf(quadrant) * quadrant.area())
                .sum();
    }
}
