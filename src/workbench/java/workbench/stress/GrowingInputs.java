package workbench.stress;

import java.util.Arrays;
import kit.Choices;
import workbench.spec.ChoicePlan;
import workbench.spec.Draft;

/** The endless sequence of inputs for a seed: the smallest first, then ever larger ones among the small. */
final class GrowingInputs {
    private static final int CASES_PER_LEVEL = 25;
    private static final int MAX_LEVEL = 37;
    private static final int SMALL_LEVEL = 3;
    /** Up to here a size moves one step at a time, since it may be an exponent. Beyond, it doubles or halves. */
    private static final int STEPWISE = 8;
    /** A large input is followed by small ones until the average is back under this, so the search stays fast. */
    private static final int CHARACTERS_PER_CASE = 8 << 10;

    private final Generator generator;
    private final Choices random;
    private long count;
    private long characters;
    private long maxSizeRoom = Long.MAX_VALUE;
    private long valueRoom = ChoicePlan.ANY_VALUE;

    GrowingInputs(Generator generator, long seed) {
        this.generator = generator;
        random = Choices.seeded(seed);
    }

    Draft next() {
        int reached = (int) Math.min(MAX_LEVEL, count / CASES_PER_LEVEL);
        boolean small = characters > count * CHARACTERS_PER_CASE || random.between(0, 1) == 0;
        int level = small ? Math.min(reached, random.between(1, SMALL_LEVEL)) : reached;
        long sizeRoom = Math.min(maxSizeRoom, level <= STEPWISE ? level : 1L << (level - 5));
        ChoicePlan plan = new ChoicePlan.Seeded(random.between(0, Long.MAX_VALUE), sizeRoom, valueRoom);
        Draft draft = generator.generate(new long[0], count == 0 ? new ChoicePlan.Smallest() : plan);
        count++;
        characters += draft.input.length();
        return draft;
    }

    /** Keeps later inputs smaller than this one: in their sizes or, once those are at their least, in their values. */
    void stayBelow(Draft tooLarge) {
        if (tooLarge.largestSize > 0) {
            maxSizeRoom = tooLarge.largestSize <= STEPWISE ? tooLarge.largestSize - 1 : tooLarge.largestSize / 2;
        } else {
            long half = Arrays.stream(tooLarge.choices)
                    .map(choice -> choice >>> 1)
                    .max()
                    .orElse(0);
            // Some room stays, or a generator that retries until two values differ would never end.
            valueRoom = half < STEPWISE ? valueRoom : Math.max(STEPWISE, half >>> 2);
        }
    }
}
