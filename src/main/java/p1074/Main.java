package p1074;

import common.InputException;
import common.Quadrants;
import common.Square;
import common.Tokenizer;

/**
 * <a href="https://acmicpc.net/problem/1074">1074, Z</a>: a board of side 2^N is visited quadrant by quadrant in
 * the shape of a Z, recursively; find when row r, column c is reached.
 *
 * <p>Descend into the one quadrant that holds the cell. The quadrants before it are visited whole, so their cells are
 * counted without a visit.
 *
 * <p>Time and space O(N).
 */
public final class Main {
    static final Quadrants QUARTERS = new Quadrants(2);

    private Main() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            int n = in.nextInt("N", 1, 31);
            int last = (int) ((1L << n) - 1);
            int row = in.nextInt("r", 0, last);
            int col = in.nextInt("c", 0, last);
            in.finish();
            System.out.print(position(n, row, col));
            System.out.print('\n');
        } catch (InputException e) {
            e.exit();
        }
    }

    /** How many cells come before (row, col) on a board of side 2^n. */
    static long position(int n, int row, int col) {
        if (n == 0) {
            return 0;
        }
        int half = 1 << (n - 1);
        Square quadrant = Quadrants.partHolding(row, col, half);
        long skipped = QUARTERS.indexOf(quadrant) * quadrant.area();
        return skipped + position(n - 1, row - quadrant.row, col - quadrant.col);
    }
}
