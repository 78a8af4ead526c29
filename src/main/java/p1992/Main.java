package p1992;

import common.InputException;
import common.Quadrants;
import common.Square;
import common.Tokenizer;

/**
 * <a href="https://acmicpc.net/problem/1992">1992, Quadtree</a>: write a black and white image as a string, a
 * uniform square as its digit and any other as its four quadrants in parentheses.
 *
 * <p>The string is a record of the recursion itself: open a parenthesis before each cut, close it after, and write a
 * digit for each uniform block.
 *
 * <p>Time O(N^2 log N), space O(N^2).
 */
public final class Main {
    private static final Quadrants QUARTERS = new Quadrants(2);

    private Main() {}

    public static void main(String[] args) {
        try {
            Tokenizer in = new Tokenizer(System.in);
            byte[][] pixels = read(in);
            in.finish();
            StringBuilder tree = new StringBuilder();
            write(pixels, new Square(0, 0, pixels.length), tree);
            System.out.print(tree.append('\n'));
        } catch (InputException e) {
            e.exit();
        }
    }

    static byte[][] read(Tokenizer in) {
        byte[][] pixels = new byte[in.nextPower("N", 2, 4096)][];
        for (int row = 0; row < pixels.length; row++) {
            pixels[row] = in.nextRow(pixels.length, "01");
        }
        return pixels;
    }

    private static void write(byte[][] pixels, Square square, StringBuilder tree) {
        if (Quadrants.isUniform(pixels, square)) {
            tree.append((char) pixels[square.row][square.col]);
        } else {
            tree.append('(');
            for (Square quadrant : QUARTERS.parts(square)) {
                write(pixels, quadrant, tree);
            }
            tree.append(')');
        }
    }
}
