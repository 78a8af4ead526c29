package p2967;

import common.InputException;
import common.Square;
import common.Tokenizer;

/**
 * <a href="https://acmicpc.net/problem/2967">2967, Greco-Roman squares</a>: find two squares, which may overlap,
 * whose union is exactly the x cells of a picture.
 *
 * <p>The first x in reading order is the corner of one square, and growing that square as far as it goes never hurts.
 * The other is any square of x cells that holds the bounding box of what is left.
 *
 * <p>Time and space O(RC).
 */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            Square[] squares = solve(read(in));
            in.finish();
            StringBuilder out = new StringBuilder();
            for (Square square : squares) {
                out.append(square.row + 1).append(' ').append(square.col + 1).append(' ');
                out.append(square.size).append('\n');
            }
            System.out.print(out);
        } catch (InputException e) {
            e.exit();
        }
    }

    static SquareFinder read(Tokenizer in) {
        byte[][] cells = new byte[in.nextInt("R", 1, 2000)][];
        int cols = in.nextInt("C", 1, 2000);
        for (int row = 0; row < cells.length; row++) {
            cells[row] = in.nextRow(cols, "x.");
        }
        return new SquareFinder(cells);
    }

    /** The two squares, in reading order of their corners. */
    static Square[] solve(SquareFinder finder) {
        Square first = finder.firstSquare();
        SquareFinder.Box rest = finder.boxOutside(first);
        return new Square[] {first, rest.isEmpty() ? first : finder.squareAround(rest)};
    }
}
