package common;

/**
 * Rows of one-digit numbers with spaces between them, read a row at a time. A line may not end inside a row.
 *
 * <pre>{@code
 * Rows rows = in.rows(3, -1, 1);
 * byte[] first = rows.next(); // "0 -1 1" gives {0, -1, 1}
 * }</pre>
 */
public final class Rows {
    final TokenBuffer tokens;
    final int width;
    final int min;
    final int max;
    private long line;
    private long cellsOnLine;

    Rows(TokenBuffer tokens, int width, int min, int max) {
        if (width < 1 || width > 1 << 24 || min < -9 || min > max || max > 9) {
            throw new IllegalArgumentException("rows need 1 to 2^24 cells, and -9 <= min <= max <= 9");
        }
        this.tokens = tokens;
        this.width = width;
        this.min = min;
        this.max = max;
    }

    /** Reads the next row. */
    public byte[] next() {
        tokens.skipBlanks(true);
        cellsOnLine = tokens.line == line ? cellsOnLine : 0;
        line = tokens.line;
        byte[] row = new byte[width];
        for (int col = 0; col < width; col++, cellsOnLine++) {
            row[col] = (byte) tokens.nextLong("a cell", min, max);
            if (tokens.line != line) {
                throw new InputException(
                        "line " + line + ": expected a row of " + width + " numbers, found " + cellsOnLine);
            }
        }
        return row;
    }

    /** Reads as many rows as a row has cells. */
    public byte[][] nextSquare() {
        byte[][] cells = new byte[width][];
        for (int row = 0; row < width; row++) {
            cells[row] = next();
        }
        return cells;
    }
}
