package workbench.spec;

import java.io.Serializable;
import kit.Choices;

/** Says how to make choices. A plan can be sent to a Spec's JVM, and a {@link Choices} cannot. */
public interface ChoicePlan extends Serializable {
    /** A {@code valueRoom} that sets no bound. */
    long ANY_VALUE = -1;

    ChoicePlan SMALLEST = Choices::smallest;

    Choices choices();

    /**
     * Sizes stay within {@code sizeRoom} of their minimum, and other choices within the unsigned {@code valueRoom}.
     *
     * @param isFull makes the first thousand sizes as large as allowed. The rest are random, so that a retry can end
     */
    record Seeded(long seed, long sizeRoom, long valueRoom, boolean isFull) implements ChoicePlan {
        /** From this many values on, chance alone would rarely hit the ends of a range, where many mistakes are. */
        private static final int WIDE = 16;

        /**
         * A generator that retries until its values differ may need more values than the room holds. So the bound ends
         * after more values than a grid of that room has.
         */
        private long boundedValues() {
            long side = Math.min(valueRoom, 1000);
            return 10_000 + side * side;
        }

        @Override
        public Choices choices() {
            Choices random = Choices.seeded(seed);
            return new Choices() {
                private long sizes;
                private long values;

                @Override
                public long between(long min, long max) {
                    return roll(min, max, values++ < boundedValues() ? valueRoom : ANY_VALUE);
                }

                @Override
                public int size(int min, int max) {
                    return (int) (isFull && sizes++ < 1000 ? Math.min(max, min + sizeRoom) : roll(min, max, sizeRoom));
                }

                private long roll(long min, long max, long room) {
                    long top = min < max && Long.compareUnsigned(max - min, room) > 0 ? min + room : max;
                    if (min < top && Long.compareUnsigned(top - min, WIDE) >= 0 && random.between(0, 7) == 0) {
                        return random.between(0, 1) == 0 ? min : top;
                    }
                    return random.between(min, top);
                }
            };
        }
    }
}
