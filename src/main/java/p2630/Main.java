package p2630;

import common.InputException;
import common.Quadrants;
import common.Rows;
import common.Tokenizer;

/**
 * <a href="https://www.acmicpc.net/problem/2630">2630, Color paper</a>: cut a sheet of white (0) and blue (1) cells
 * into four, again and again, until every piece has one colour; count the white and the blue pieces.
 *
 * <p>A square has one colour exactly when its four quarters all have that colour. So start with every cell as a piece,
 * and let each larger one-coloured square replace its quarters: three pieces fewer.
 *
 * <p>Time O(N^2), space O(N log N).
 */
public final class Main {
    private static final Quadrants QUARTERS = new Quadrants(2);

    private Main() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            long[] pieces = QUARTERS.countBlocks(read(in));
            in.finish();
            StringBuilder out = new StringBuilder();
            for (long count : pieces) {
                out.append(count).append('\n');
            }
            System.out.print(out);
        } catch (InputException e) {
            e.exit();
        }
    }

    static Rows read(Tokenizer in) {
        int n = in.nextPower("N", 2, 4096);
        return in.rows(n, 0, 1);
    }
}
