package p1074;

import common.InputException;
import common.Quadrants;
import common.Square;
import common.Tokenizer;

/**
 * <a href="https://www.acmicpc.net/problem/1074">1074, Z</a>: a board of side 2^N is visited quadrant by quadrant in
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
            long position = position(readDescent(in));
            in.finish();
            System.out.print(position);
            System.out.print('\n');
        } catch (InputException e) {
            e.exit();
        }
    }

    static Square[] readDescent(Tokenizer in) {
        int n = in.nextInt("N", 1, 31);
        int last = (int) ((1L << n) - 1);
        int row = in.nextInt("r", 0, last);
        int col = in.nextInt("c", 0, last);
        return QUARTERS.descend(n, row, col);
    }

    static long position(Square[] descent) {
        long visited = 0;
        for (Square quadrant : descent) {
            visited += QUARTERS.indexOf(quadrant) * quadrant.area();
        }
        return visited;
    }
}
