package kit;

import java.util.List;
import java.util.SplittableRandom;

/**
 * The decisions of a generator. Replaying them with lower values gives a simpler input that is still legal, which is
 * how a counterexample shrinks.
 */
@FunctionalInterface
public interface Choices {
    /** A number from {@code min} to {@code max}, both included. */
    long between(long min, long max);

    /** A number from {@code min} to {@code max}, both included. */
    default int between(int min, int max) {
        return (int) between((long) min, (long) max);
    }

    /** Like {@code between}, for a number that makes the input larger: a search tries low ones first. */
    default int size(int min, int max) {
        return between(min, max);
    }

    /** One of {@code options}. Put the simplest first. */
    default <T> T oneOf(List<T> options) {
        return options.get(between(0, options.size() - 1));
    }

    /** Random choices that are the same for the same seed. */
    static Choices seeded(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return (min, max) -> {
            if (max < Long.MAX_VALUE) {
                return random.nextLong(min, max + 1);
            }
            // Shifted down by one, because max + 1 would overflow.
            return min > Long.MIN_VALUE ? random.nextLong(min - 1, max) + 1 : random.nextLong();
        };
    }

    /** The lowest choices. After a thousand they turn random, so that a generator that retries comes to an end. */
    static Choices smallest() {
        Choices random = seeded(0);
        return new Choices() {
            private long made;

            @Override
            public long between(long min, long max) {
                return made++ < 1000 ? min : random.between(min, max);
            }

            @Override
            public int size(int min, int max) {
                return min;
            }
        };
    }

    /** Like {@link #seeded}, with every size at its maximum. */
    static Choices largest(long seed) {
        Choices random = seeded(seed);
        return new Choices() {
            @Override
            public long between(long min, long max) {
                return random.between(min, max);
            }

            @Override
            public int size(int min, int max) {
                return max;
            }
        };
    }
}
