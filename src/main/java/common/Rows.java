package common;

/** Rows of one-digit numbers such as {@code 0 -1 1}, from {@link Tokenizer#rows}. A line may not end inside a row. */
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
        for (int col = 0; col < width; col++) {
            col = plainCells(row, col);
            row[col] = (byte) tokens.nextLong("a cell", min, max);
            if (tokens.line != line) {
                throw new InputException(
                        "line " + line + ": expected a row of " + width + " numbers, found " + (cellsOnLine + col));
            }
        }
        cellsOnLine += width;
        return row;
    }

    /** Takes legal digits between single spaces with no call for each, but never a row's last cell. */
    private int plainCells(byte[] row, int col) {
        byte[] in = tokens.bytes;
        int low = '0' + Math.max(min, 0);
        int at = tokens.position;
        while (col + 1 < width && in[at] == ' ' && in[at + 1] >= low && in[at + 1] <= '0' + max && in[at + 2] == ' ') {
            row[col++] = (byte) (in[at + 1] - '0');
            at += 2;
        }
        tokens.position = at;
        return col;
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
