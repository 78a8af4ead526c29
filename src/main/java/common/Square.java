package common;

/** A square of cells, by its 0-based top-left corner and its side: (1, 1, 2) covers rows and columns 1 to 2. */
public final class Square {
    public final int row;
    public final int col;
    public final int size;

    public Square(int row, int col, int size) {
        this.row = row;
        this.col = col;
        this.size = size;
    }

    /** Whether the cell lies in this square. */
    public boolean contains(int cellRow, int cellCol) {
        // Subtracts, because row + size can overflow.
        return cellRow >= row && cellRow - row < size && cellCol >= col && cellCol - col < size;
    }

    /** The number of cells. */
    public long area() {
        return (long) size * size;
    }
}
