package workbench.stress;

/**
 * How large a number a brute force seems to take. It may decline for another reason than that number, so this is only a
 * guess. It may steer some inputs, but it must never keep the large inputs away, because a crash shows there too.
 */
final class Ceiling {
    private long largestAnswered;
    private long largestDeclined;
    private long uses;

    /** The ceiling never sinks under {@code lowest}. */
    Ceiling(long lowest) {
        largestAnswered = lowest;
    }

    void noteAnswer(long number) {
        largestAnswered = Math.max(largestAnswered, number);
    }

    void noteDecline(long number) {
        largestDeclined = Math.max(largestDeclined, number);
    }

    /** Whether the brute force has declined a number that is larger than all that it has answered. */
    boolean isKnown() {
        return largestDeclined > largestAnswered;
    }

    /** Every second room is twice as large, so that the ceiling can rise. */
    long nextRoom() {
        return uses++ % 2 == 0 ? largestAnswered : 2 * Math.min(largestAnswered, Long.MAX_VALUE / 2);
    }
}
