package p1780;

import common.InputException;
import common.Quadrants;
import common.Tokenizer;

/**
 * <a href="https://acmicpc.net/problem/1780">1780, Paper count</a>, the textbook way: cut a sheet of -1, 0 and 1
 * into nine, again and again, until every piece holds one value; count the pieces of each value.
 *
 * <p>Test a square. If it is uniform, it is a piece; if not, do the same with each of its nine parts.
 *
 * <p>Time O(N^2 log N), space O(N^2).
 */
public final class TopDown {
    private TopDown() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            int n = in.nextPower("N", 3, 6561);
            byte[][] sheet = in.rows(n, -1, 1).nextSquare();
            in.finish();
            int[] pieces = new int[3];
            cut(sheet, 0, 0, n, pieces);
            for (int count : pieces) {
                System.out.print(count);
                System.out.print('\n');
            }
        } catch (InputException e) {
            e.exit();
        }
    }

    /** A square is three ints here: an object for each of five million squares would take 100 MB more. */
    private static void cut(byte[][] sheet, int top, int left, int size, int[] pieces) {
        if (size == 1 || Quadrants.isUniform(sheet, top, left, size)) {
            pieces[sheet[top][left] + 1]++;
        } else {
            int third = size / 3;
            for (int row = top; row < top + size; row += third) {
                for (int col = left; col < left + size; col += third) {
                    cut(sheet, row, col, third, pieces);
                }
            }
        }
    }
}
