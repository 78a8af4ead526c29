package p1780;

import common.InputException;
import common.Quadrants;
import common.Rows;
import common.Tokenizer;

/**
 * <a href="https://acmicpc.net/problem/1780">1780, Paper count</a>: cut a sheet of -1, 0 and 1 into nine, again and
 * again, until every piece holds one value; count the pieces of each value.
 *
 * <p>This is the tuned solution. Read {@link TopDown} first: it has the plain recursion.
 *
 * <p>A square is uniform exactly when its nine parts are uniform and agree. So start with every cell as a piece, and
 * let each larger uniform square replace its nine parts: eight pieces fewer. That needs a band of rows at a time,
 * never the whole sheet.
 *
 * <p>Time O(N^2), space O(N log N).
 */
public final class Main {
    private static final Quadrants NINTHS = new Quadrants(3);

    private Main() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            long[] pieces = NINTHS.countBlocks(read(in));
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
        int n = in.nextPower("N", 3, 6561);
        return in.rows(n, -1, 1);
    }
}
