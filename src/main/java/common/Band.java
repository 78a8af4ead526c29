package common;

import java.util.Arrays;

/**
 * Some consecutive rows, reduced to where their uniform squares are. Bit {@code col * values + value} is set if the
 * square as high as the band that starts at that column holds only that value, so one AND compares 64 bits of squares.
 * Values are numbered from 0. No other class knows this layout.
 */
final class Band {
    final int height;
    /** The band that this one is merged from, one level down. A single row has none. */
    final Band part;

    private final int values;
    /** With a spare word, so that a shift may read past the end. */
    private final long[] bits;
    /** For each value, its bit in every column where a cut can fall. */
    private final long[][] aligned;

    Band(int width, int values, int height, int k) {
        this.height = height;
        this.values = values;
        part = height > 1 ? new Band(width, values, height / k, k) : null;
        bits = new long[width * values / 64 + 2];
        aligned = new long[part == null ? 0 : values][bits.length];
        for (int value = 0; value < aligned.length; value++) {
            for (int bit = value; bit < width * values; bit += height * values) {
                aligned[value][bit >>> 6] |= 1L << bit;
            }
        }
    }

    /** A decoder that writes cells in this layout. */
    LineDecoder decoderFor(Rows rows) {
        int[] codes = new int[values];
        for (int value = 0; value < values; value++) {
            codes[value] = 1 << value;
        }
        return new LineDecoder(rows, codes, values);
    }

    /** Becomes the next row and counts its cells, if the decoder takes the line. */
    boolean decode(LineDecoder decoder, long[] counts) {
        return decoder.decodeLine(bits, counts);
    }

    /** Becomes {@code row}, whose lowest value is {@code min}, and counts its cells. */
    void set(byte[] row, int min, long[] counts) {
        Arrays.fill(bits, 0);
        for (int col = 0; col < row.length; col++) {
            int bit = col * values + row[col] - min;
            bits[bit >>> 6] |= 1L << bit;
            counts[row[col] - min]++;
        }
    }

    void copy(Band other) {
        System.arraycopy(other.bits, 0, bits, 0, bits.length);
    }

    /** Keeps the squares for which {@code other} has one of the same value, {@code columns} to the right. */
    void retain(Band other, int columns) {
        long[] mine = bits;
        long[] theirs = other.bits;
        int shift = columns * values;
        int skipped = shift >>> 6;
        for (int word = skipped; word + 1 < theirs.length; word = (word + 1) & TokenBuffer.NO_UNROLLING) {
            mine[word - skipped] &= (theirs[word] >>> shift) | (theirs[word + 1] << 1 << ~shift);
        }
    }

    /** The number of uniform squares of a value that lie between the cuts. */
    int countAligned(int value) {
        long[] mine = bits;
        long[] mask = aligned[value];
        int count = 0;
        for (int word = 0; word < mask.length; word = (word + 1) & TokenBuffer.NO_UNROLLING) {
            if ((mine[word] & mask[word]) != 0) {
                count += Long.bitCount(mine[word] & mask[word]);
            }
        }
        return count;
    }
}
