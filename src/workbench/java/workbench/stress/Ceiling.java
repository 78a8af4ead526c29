package workbench.stress;

import java.util.OptionalLong;

/**
 * Learns how large a number a brute force takes. One silence says little, because the right output may be empty. So only a
 * row of silences counts, on numbers that are larger than all that were answered.
 */
final class Ceiling {
    private static final int SILENCES = 10;

    private long largestAnswered;
    private long smallestDeclined = Long.MAX_VALUE;
    private int silences;

    /** The ceiling never sinks under {@code lowest}. */
    Ceiling(long lowest) {
        largestAnswered = lowest;
    }

    void noteAnswer(long number) {
        if (number > largestAnswered) {
            largestAnswered = number;
            startRow();
        }
    }

    /** Returns the largest number that is still worth trying, if this silence has completed a row. */
    OptionalLong noteSilence(long number) {
        if (number <= largestAnswered) {
            return OptionalLong.empty();
        }
        smallestDeclined = Math.min(smallestDeclined, number);
        if (++silences < SILENCES) {
            return OptionalLong.empty();
        }
        long ceiling = smallestDeclined - 1;
        startRow();
        return OptionalLong.of(ceiling);
    }

    private void startRow() {
        silences = 0;
        smallestDeclined = Long.MAX_VALUE;
    }
}
