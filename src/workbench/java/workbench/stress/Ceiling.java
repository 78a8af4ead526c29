package workbench.stress;

/**
 * How large a number a brute force seems to take. Its silence may also mean that the right output is empty, so this is
 * only a guess. It may steer some inputs, but it must never keep the large inputs away.
 */
final class Ceiling {
    private long largestAnswered;
    private long largestSilent;
    private long uses;

    /** The ceiling never sinks under {@code lowest}. */
    Ceiling(long lowest) {
        largestAnswered = lowest;
    }

    void noteAnswer(long number) {
        largestAnswered = Math.max(largestAnswered, number);
    }

    void noteSilence(long number) {
        largestSilent = Math.max(largestSilent, number);
    }

    /** Whether the brute force was silent on a number that is larger than all that it has answered. */
    boolean isKnown() {
        return largestSilent > largestAnswered;
    }

    /** Every second room is twice as large, so that the ceiling can rise. */
    long nextRoom() {
        return uses++ % 2 == 0 ? largestAnswered : 2 * Math.min(largestAnswered, Long.MAX_VALUE / 2);
    }
}
