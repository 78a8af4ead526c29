package common;

import java.util.Arrays;

/**
 * Rows of one-digit numbers with spaces between them, read a row at a time. A line may not end inside a row.
 *
 * <pre>{@code
 * Rows rows = in.rows(3, -1, 1);
 * byte[] first = rows.next(); // "0 -1 1" gives {0, -1, 1}
 * }</pre>
 */
public final class Rows {
    final int width;
    /** How many different values a cell can have. */
    final int values;

    private final int min;
    private final Tokenizer in;
    private final TokenBuffer tokens;

    /** The fast path, where it applies. */
    private final LineDecoder decoder;

    private long lastLine;
    private long cellsOnLastLine;

    Rows(Tokenizer in, TokenBuffer tokens, int width, int min, int max, boolean tryFast) {
        if (width < 1 || width > 1 << 24 || min < -9 || min > max || max > 9) {
            throw new IllegalArgumentException("rows need 1 to 2^24 cells, and -9 <= min <= max <= 9");
        }
        this.in = in;
        this.tokens = tokens;
        this.width = width;
        this.min = min;
        values = max - min + 1;
        boolean fast = tryFast && width <= LineDecoder.MAX_WIDTH && values <= LineDecoder.MAX_VALUES;
        decoder = fast ? new LineDecoder(tokens, width, min, values) : null;
    }

    /** Reads the next row. */
    public byte[] next() {
        long[] bits = newBits();
        nextBits(bits, new long[values]);
        byte[] row = new byte[width];
        int col = 0;
        for (int word = 0; col < width; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1, col++) {
                row[col] = (byte) (min + 64 * word + Long.numberOfTrailingZeros(rest) - col * values);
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

    /** Room for a row as bits, and a spare word so that a shift may read past the end. */
    long[] newBits() {
        return new long[width * values / 64 + 2];
    }

    /** Reads a row as bit {@code col * values + (value - min)} for each cell, and counts the cells by value. */
    void nextBits(long[] bits, long[] counts) {
        tokens.skipBlanks(true);
        if (tokens.line != lastLine) {
            lastLine = tokens.line;
            cellsOnLastLine = 0;
        }
        // Trying again for each row on one long line would take quadratic time.
        if (decoder == null || cellsOnLastLine > 0 || !decoder.decodeLine(bits, counts)) {
            readCellByCell(bits, counts);
        }
        cellsOnLastLine += width;
    }

    /** The plain path. It alone reports errors. */
    private void readCellByCell(long[] bits, long[] counts) {
        Arrays.fill(bits, 0);
        for (int col = 0; col < width; col++) {
            if (tokens.skipBlanks(true) && tokens.line != lastLine) {
                throw new InputException("line " + lastLine + ": expected a row of " + width + " numbers, found "
                        + (cellsOnLastLine + col));
            }
            int value = in.nextInt("a cell", min, min + values - 1) - min;
            int bit = col * values + value;
            bits[bit >>> 6] |= 1L << bit;
            counts[value]++;
        }
    }
}
