package common;

/**
 * Some consecutive rows, reduced to where their uniform squares are. Bit {@code col * values + value} is set if the
 * square as high as the band that starts at that column holds only that value, so one AND compares 64 bits of squares.
 */
final class Band {
    /** Masking a loop's counter with this stops the JIT from unrolling it, which takes longer than it saves here. */
    private static final int NO_UNROLLING = Integer.MAX_VALUE;

    final int height;
    /** The band that this one is merged from, one level down. A single row has none. */
    final Band part;

    final long[] bits;

    private final int values;
    /** For each value, its bit in every column where a cut can fall. */
    private final long[][] aligned;

    Band(Rows rows, int height, int k) {
        this.height = height;
        part = height > 1 ? new Band(rows, height / k, k) : null;
        values = rows.values;
        bits = rows.newBits();
        aligned = new long[part == null ? 0 : values][bits.length];
        for (int value = 0; value < aligned.length; value++) {
            for (int bit = value; bit < rows.width * values; bit += height * values) {
                aligned[value][bit >>> 6] |= 1L << bit;
            }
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
        for (int word = skipped; word + 1 < theirs.length; word = (word + 1) & NO_UNROLLING) {
            mine[word - skipped] &= (theirs[word] >>> shift) | (theirs[word + 1] << 1 << ~shift);
        }
    }

    /** The number of uniform squares of a value that lie between the cuts. */
    int countAligned(int value) {
        long[] mine = bits;
        long[] mask = aligned[value];
        int count = 0;
        for (int word = 0; word < mask.length; word = (word + 1) & NO_UNROLLING) {
            if ((mine[word] & mask[word]) != 0) {
                count += Long.bitCount(mine[word] & mask[word]);
            }
        }
        return count;
    }
}
