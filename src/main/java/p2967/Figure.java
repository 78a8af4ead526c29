package p2967;

import common.Square;
import common.Tokenizer;
import java.io.InputStream;
import java.util.Scanner;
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
        Tokenizer in = new Tokenizer(input);
        int rows = in.nextInt("R", 1, 2000);
        int cols = in.nextInt("C", 1, 2000);
        double pixels = canvas.board(rows, cols);
        canvas.fill(0, 0, rows, cols, Ink.WHITE);
        for (int row = 0; row < rows; row++) {
            fillMarked(row, in.nextRow(cols, "x."), canvas);
        }
        canvas.legend(Ink.GREY, "x");
        canvas.outline(0, 0, rows, cols, 0, GRID);
        if (pixels >= 4) {
            for (int row = 1; row < rows; row++) {
                canvas.line(row, 0, row, cols, GRID);
            }
            for (int col = 1; col < cols; col++) {
                canvas.line(0, col, rows, col, GRID);
            }
        } else {
            canvas.note("The lines between cells are too fine to see, and are left out.");
        }

        outlineBoth(answer, pixels, canvas);
    }

    private static void outlineBoth(String answer, double pixels, Canvas canvas) {
        if (!answer.strip().matches("\\d{1,9}(\\s+\\d{1,9}){5}")) {
            canvas.note("The solution did not print two squares.");
            return;
        }
        Scanner numbers = new Scanner(answer);
        outline(nextSquare(numbers), 0, FIRST, canvas);
        Square second = nextSquare(numbers);
        outline(second, second.size * pixels >= 40 ? -7 : 7, SECOND, canvas);
    }

    private static Square nextSquare(Scanner numbers) {
        return new Square(numbers.nextInt() - 1, numbers.nextInt() - 1, numbers.nextInt());
    }

    /** A run of x cells at a time: two squares make at most two in a row. */
    private static void fillMarked(int row, byte[] cells, Canvas canvas) {
        int start = 0;
        for (int col = 0; col <= cells.length; col++) {
            if (col == cells.length || cells[col] != 'x') {
                if (col > start) {
                    canvas.fill(row, start, 1, col - start, Ink.GREY);
                }
                start = col + 1;
            }
        }
    }

    private static void outline(Square square, double outset, Pen pen, Canvas canvas) {
        canvas.outline(square.row, square.col, square.size, square.size, outset, pen);
        canvas.legend(pen, "row " + (square.row + 1) + ", column " + (square.col + 1) + ", size " + square.size);
    }
}
