package kit;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * A sheet from {@link Sheets}, for brute forces: it follows the statement to the letter and shares no solution code.
 */
public final class NaiveSheet {
    private final int side;
    private final byte[] cells;

    public NaiveSheet(String input) {
        int at = input.indexOf('\n');
        side = Integer.parseInt(input.substring(0, at).strip());
        cells = new byte[side * side];
        for (int cell = 0; cell < cells.length; at++) {
            int digit = input.charAt(at) - '0';
            if (digit >= 0 && digit <= 9) {
                cells[cell++] = (byte) (input.charAt(at - 1) == '-' ? -digit : digit);
            }
        }
    }

    public int side() {
        return side;
    }

    public int cell(int row, int col) {
        return cells[row * side + col];
    }

    private boolean isUniform(int top, int left, int size) {
        int first = cell(top, left);
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (cell(top + row, left + col) != first) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The number of pieces of each value from {@code low} to {@code high} after k×k cuts, one a line. */
    public String countPieces(int k, int low, int high) {
        long[] pieces = new long[high - low + 1];
        cut(0, 0, side, k, value -> pieces[value - low]++);
        return Arrays.stream(pieces).mapToObj(count -> count + "\n").collect(Collectors.joining());
    }

    private void cut(int top, int left, int size, int k, IntConsumer keep) {
        if (isUniform(top, left, size)) {
            keep.accept(cell(top, left));
            return;
        }
        for (int row = top; row < top + size; row += size / k) {
            for (int col = left; col < left + size; col += size / k) {
                cut(row, col, size / k, k, keep);
            }
        }
    }
}
