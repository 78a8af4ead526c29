package common;

/**
 * Divide and conquer on a square: cut it k by k ways, and the parts again, until each part is a block of equal cells.
 *
 * <pre>{@code
 * Quadrants quarters = new Quadrants(2);
 * quarters.parts(new Square(0, 0, 4));    // the 2x2 squares at (0, 0), (0, 2), (2, 0) and (2, 2)
 * quarters.countBlocks(in.rows(2, 0, 1)); // rows "0 1" and "1 1" give {1, 3}
 * }</pre>
 *
 * <p>A solution writes its own recursion from the steps here. {@link #split}, {@link Visitor} and {@link #descend}
 * serve the pictures.
 */
public final class Quadrants {
    private final int k;

    /** Cuts each side into {@code k} equal lengths. */
    public Quadrants(int k) {
        if (k < 2) {
            throw new IllegalArgumentException("k must be at least 2");
        }
        this.k = k;
    }

    /** The plain recursion: keep a uniform square, and cut any other. */
    private void split(byte[][] cells, Square square, Visitor visitor) {
        if (isUniform(cells, square)) {
            visitor.block(square, cells[square.row][square.col]);
        } else if (visitor.beforeCut(square)) {
            for (Square part : parts(square)) {
                split(cells, part, visitor);
            }
            visitor.afterCut(square);
        }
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

    /** The k * k parts of a square, left to right and then top to bottom. */
    public Square[] parts(Square square) {
        if (square.size % k != 0) {
            throw new IllegalArgumentException("the side must be a multiple of k");
        }
        int size = square.size / k;
        Square[] parts = new Square[k * k];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new Square(square.row + i / k * size, square.col + i % k * size, size);
        }
        return parts;
    }

    /** Whether all cells of a square are equal. */
    public static boolean isUniform(byte[][] cells, Square square) {
        return isUniform(cells, square.row, square.col, square.size);
    }

    /** The same for a square given by its top-left corner and its side. */
    public static boolean isUniform(byte[][] cells, int top, int left, int size) {
        byte first = cells[top][left];
        for (int row = top; row < top + size; row++) {
            for (int col = left; col < left + size; col++) {
                if (cells[row][col] != first) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Of the parts of side {@code size} that a board is cut into, the one that holds a cell. */
    public static Square partHolding(int row, int col, int size) {
        return new Square(row - row % size, col - col % size, size);
    }

    /** The number of {@code part} within the square that it was cut from: from 0, in reading order. */
    public int indexOf(Square part) {
        return part.row / part.size % k * k + part.col / part.size % k;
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
            parts[level] = partHolding(row, col, (int) size);
        }
        return parts;
    }

    /**
     * Reads a square whose side N is a power of k, and counts its blocks by value, lowest value first. This is the
     * tuned way, which never holds the whole square: time O(N^2), space O(N log N).
     */
    public long[] countBlocks(Rows rows) {
        requirePower(rows.width);
        return new BlockCounter(rows, k).count();
    }

    private void requirePower(int size) {
        if (size < 1 || (size > 1 && size % k != 0)) {
            throw new IllegalArgumentException("the side must be a power of k");
        } else if (size > 1) {
            requirePower(size / k);
        }
    }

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
}
