package p2630;

import common.InputException;
import common.Quadrants;
import common.Square;
import common.Tokenizer;

/**
 * <a href="https://acmicpc.net/problem/2630">2630, Color paper</a>: cut a sheet of white (0) and blue (1) cells
 * into four, again and again, until every piece has one colour; count the white and the blue pieces.
 *
 * <p>Test a square. If it has one colour, it is a piece; if not, do the same with each of its quarters.
 *
 * <p>Time O(N^2 log N), space O(N^2).
 */
public final class Main {
    private static final Quadrants QUARTERS = new Quadrants(2);

    private Main() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            byte[][] sheet = read(in);
            in.finish();
            int[] pieces = new int[2];
            cut(sheet, new Square(0, 0, sheet.length), pieces);
            for (int count : pieces) {
                System.out.print(count);
                System.out.print('\n');
            }
        } catch (InputException e) {
            e.exit();
        }
    }

    static byte[][] read(Tokenizer in) {
        int n = in.nextPower("N", 2, 4096);
        return in.rows(n, 0, 1).nextSquare();
    }

    private static void cut(byte[][] sheet, Square square, int[] pieces) {
        if (Quadrants.isUniform(sheet, square)) {
            pieces[sheet[square.row][square.col]]++;
        } else {
            for (Square quarter : QUARTERS.parts(square)) {
                cut(sheet, quarter, pieces);
            }
        }
    }
}
