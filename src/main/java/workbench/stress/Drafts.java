package workbench.stress;

import kit.Choices;
import kit.ProblemSpec;

/** The endless sequence of inputs for a seed: the smallest first, then ever larger ones among the small. */
final class Drafts {
    private static final int CASES_PER_LEVEL = 25;
    private static final int MAX_LEVEL = 37;
    private static final int SMALL_LEVEL = 3;
    /** A large input is followed by small ones until the average is back under this, so the search stays fast. */
    private static final int CHARACTERS_PER_CASE = 8 << 10;

    private final ProblemSpec spec;
    private final Choices random;
    private long count;
    private long characters;

    Drafts(ProblemSpec spec, long seed) {
        this.spec = spec;
        random = Choices.seeded(seed);
    }

    Draft next() {
        int reached = (int) Math.min(MAX_LEVEL, count / CASES_PER_LEVEL);
        boolean small = characters > count * CHARACTERS_PER_CASE || random.between(0, 1) == 0;
        int level = small ? Math.min(reached, random.between(1, SMALL_LEVEL)) : reached;
        // One step at a time at first, since a size may be an exponent; then doubling.
        long headroom = level <= 8 ? level : 1L << (level - 5);
        Draft draft = Draft.generate(
                spec, new long[0], count == 0 ? Choices.smallest() : new RandomChoices(random, headroom));
        count++;
        characters += draft.input.length();
        return draft;
    }
}
