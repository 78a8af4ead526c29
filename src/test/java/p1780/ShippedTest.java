package p1780;

import kit.Choices;
import problems.ShippedCases;

class ShippedTest extends ShippedCases {
    /** The largest inputs take a good part of a second each, and the fixed cases have them. */
    @Override
    protected Choices choices(int seed) {
        Choices random = Choices.seeded(seed);
        return new Choices() {
            @Override
            public long between(long min, long max) {
                return random.between(min, max);
            }

            @Override
            public int size(int min, int max) {
                return between(min, seed < 10 ? 6 : 4);
            }
        };
    }
}
