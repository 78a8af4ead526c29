package workbench.stress;

import kit.Choices;

/** Random choices whose sizes stay within {@code headroom} of their minimum. */
record RandomChoices(Choices random, long headroom) implements Choices {
    /** From this many values on, chance alone would rarely hit the ends of a range, where many mistakes are. */
    private static final int WIDE = 16;

    @Override
    public long between(long min, long max) {
        if (Long.compareUnsigned(max - min, WIDE) >= 0 && min < max && random.between(0, 7) == 0) {
            return random.between(0, 1) == 0 ? min : max;
        }
        return random.between(min, max);
    }

    @Override
    public int size(int min, int max) {
        return between(min, (int) Math.min(max, min + headroom));
    }
}
