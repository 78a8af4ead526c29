package p2967;

import common.Square;
import common.Tokenizer;
import java.io.InputStream;
import kit.Canvas;
import kit.Canvas.Ink;
import kit.Canvas.Pen;
import kit.ProblemFigure;

/** The x cells and the two squares. The second is dashed and set off, so it shows even where it lies on the first. */
public final class Figure implements ProblemFigure {
    private static final Pen GRID = new Pen(Ink.BLACK, 0.25, false);
    private static final Pen FIRST = new Pen(Ink.BLUE, 4, false);
    private static final Pen SECOND = new Pen(Ink.RED, 3, true);

    @Override
    public void draw(InputStream input, String answer, Canvas canvas) {
        SquareFinder finder = Main.read(new Tokenizer(input));
        double pixels = canvas.board(finder.rows, finder.cols);
        canvas.fill(0, 0, finder.rows, finder.cols, Ink.WHITE);
        fillMarked(finder, canvas);
        canvas.legend(Ink.GREY, "x");
        canvas.outline(0, 0, finder.rows, finder.cols, 0, GRID);
        if (pixels >= 4) {
            for (int row = 1; row < finder.rows; row++) {
                canvas.line(row, 0, row, finder.cols, GRID);
            }
            for (int col = 1; col < finder.cols; col++) {
                canvas.line(0, col, finder.rows, col, GRID);
            }
        } else {
            canvas.note("The lines between cells are too fine to see, and are left out.");
        }

        Square[] squares = Main.solve(finder);
        outline(squares[0], 0, FIRST, canvas);
        outline(squares[1], squares[1].size * pixels >= 40 ? -7 : 7, SECOND, canvas);
    }

    /** A run of x cells at a time: two squares make at most two in a row. */
    private static void fillMarked(SquareFinder finder, Canvas canvas) {
        for (int row = 0; row < finder.rows; row++) {
            int start = 0;
            for (int col = 0; col <= finder.cols; col++) {
                if (col == finder.cols || !finder.isMarked(row, col)) {
                    if (col > start) {
                        canvas.fill(row, start, 1, col - start, Ink.GREY);
                    }
                    start = col + 1;
                }
            }
        }
    }

    private static void outline(Square square, double outset, Pen pen, Canvas canvas) {
        canvas.outline(square.row, square.col, square.size, square.size, outset, pen);
        canvas.legend(pen, "row " + (square.row + 1) + ", column " + (square.col + 1) + ", size " + square.size);
    }
}
