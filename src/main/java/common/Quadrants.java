package common;

/**
 * Divide and conquer on a square: cut it k by k ways, and the parts again, until each part is a block of equal cells.
 * Parts are numbered from 0, left to right and then top to bottom.
 *
 * <pre>{@code
 * Quadrants quarters = new Quadrants(2);
 * quarters.countBlocks(in.rows(2, 0, 1)); // rows "0 1" and "1 1" give {1, 3}
 * quarters.descend(2, 3, 1);              // on a 4x4 board: the 2x2 at (2, 0), then the 1x1 at (3, 1)
 * }</pre>
 */
public final class Quadrants {
    /** Hears of each step of {@link #split}, in order. */
    public interface Visitor {
        /** All cells of {@code square} are {@code value}. */
        void block(Square square, int value);

        /** The cells of {@code square} differ. Return false to leave it uncut. */
        default boolean beforeCut(Square square) {
            return true;
        }

        /** All parts of {@code square} have been visited. */
        default void afterCut(Square square) {}
    }

    private final int k;

    /** Cuts each side into {@code k} equal lengths. */
    public Quadrants(int k) {
        if (k < 2) {
            throw new IllegalArgumentException("k must be at least 2");
        }
        this.k = k;
    }

    /** Cuts a square grid whose side N is a power of k, and reports every step. Time O(N^2 log N). */
    public void split(byte[][] cells, Visitor visitor) {
        requirePower(cells.length);
        for (byte[] row : cells) {
            if (row.length != cells.length) {
                throw new IllegalArgumentException("the grid must be square");
            }
        }
        split(cells, new Square(0, 0, cells.length), visitor);
    }

    private void split(byte[][] cells, Square square, Visitor visitor) {
        if (isUniform(cells, square)) {
            visitor.block(square, cells[square.row][square.col]);
        } else if (visitor.beforeCut(square)) {
            int size = square.size / k;
            for (int part = 0; part < k * k; part++) {
                split(cells, new Square(square.row + part / k * size, square.col + part % k * size, size), visitor);
            }
            visitor.afterCut(square);
        }
    }

    private static boolean isUniform(byte[][] cells, Square square) {
        for (int row = square.row; row < square.row + square.size; row++) {
            for (int col = square.col; col < square.col + square.size; col++) {
                if (cells[row][col] != cells[square.row][square.col]) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Reads a square whose side N is a power of k, and counts the blocks that {@link #split} would report, by value and
     * lowest value first. Time O(N^2), space O(N log N).
     */
    public long[] countBlocks(Rows rows) {
        requirePower(rows.width);
        long[] counts = new long[rows.values];
        read(rows, new Band(rows, rows.width, k), counts);
        return counts;
    }

    /** Every cell counts as a block, until a larger uniform square replaces its k * k parts. */
    private void read(Rows rows, Band band, long[] counts) {
        if (band.height == 1) {
            rows.nextBits(band.bits, counts);
            return;
        }
        // A square is uniform if k parts agree downwards, and k such columns agree to the right.
        read(rows, band.part, counts);
        band.copy(band.part);
        for (int down = 1; down < k; down++) {
            read(rows, band.part, counts);
            band.retain(band.part, 0);
        }
        for (int right = 1; right < k; right++) {
            band.retain(band, band.part.height);
        }
        for (int value = 0; value < counts.length; value++) {
            if (counts[value] > 0) {
                counts[value] -= ((long) k * k - 1) * band.countAligned(value);
            }
        }
    }

    /**
     * The parts that hold a cell, largest first, on a board that is cut {@code levels} times down to single cells.
     * The board's side, k to the power {@code levels}, is at most 2^31.
     */
    public Square[] descend(int levels, int row, int col) {
        long size = 1;
        for (int level = 0; level < levels && size <= 1L << 31; level++) {
            size *= k;
        }
        if (levels < 0 || size > 1L << 31 || row < 0 || row >= size || col < 0 || col >= size) {
            throw new IllegalArgumentException("the cell must lie on a board with a side of at most 2^31");
        }
        Square[] parts = new Square[levels];
        for (int level = 0; level < levels; level++) {
            size /= k;
            parts[level] = new Square((int) (row - row % size), (int) (col - col % size), (int) size);
        }
        return parts;
    }

    /** The number of {@code part} within the square that it was cut from. */
    public int indexOf(Square part) {
        return part.row / part.size % k * k + part.col / part.size % k;
    }

    private void requirePower(int size) {
        if (size < 1 || (size > 1 && size % k != 0)) {
            throw new IllegalArgumentException("the side must be a power of k");
        } else if (size > 1) {
            requirePower(size / k);
        }
    }
}
