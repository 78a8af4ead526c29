package common;

/**
 * The tuned count: the recursion from the bottom, a {@link Band} of rows at a time. Every cell counts as a block, until
 * a larger uniform square replaces its k * k parts.
 */
final class BlockCounter {
    /** For narrower rows, setting up the decoder costs more than it saves. */
    private static final int MIN_DECODED_WIDTH = 32;

    private final Rows rows;
    private final int k;
    private final long[] counts;
    private final Band sheet;
    /** Null where it does not apply. */
    private final LineDecoder decoder;

    BlockCounter(Rows rows, int k) {
        this.rows = rows;
        this.k = k;
        counts = new long[rows.max - rows.min + 1];
        sheet = new Band(rows.width, counts.length, rows.width, k);
        boolean decodable = rows.width >= MIN_DECODED_WIDTH
                && rows.width <= LineDecoder.MAX_WIDTH
                && counts.length <= LineDecoder.MAX_VALUES;
        decoder = decodable ? sheet.decoderFor(rows) : null;
    }

    long[] count() {
        read(sheet);
        return counts;
    }

    private void read(Band band) {
        if (band.height == 1) {
            if (decoder == null || !band.decode(decoder, counts)) {
                band.set(rows.next(), rows.min, counts);
            }
            return;
        }
        // A square is uniform if k parts agree downwards, and k such columns agree to the right.
        read(band.part);
        band.copy(band.part);
        for (int down = 1; down < k; down++) {
            read(band.part);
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
}
