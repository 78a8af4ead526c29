package workbench.stress;

import java.util.Arrays;
import java.util.stream.LongStream;
import kit.Choices;
import kit.ProblemSpec;

/** A generated input and the choices that made it, each stored as its unsigned distance from its minimum. */
final class Draft {
    final String input;
    final long[] choices;

    private Draft(String input, long[] choices) {
        this.input = input;
        this.choices = choices;
    }

    /**
     * Generates with the choices of {@code prefix}, each lowered to its maximum if need be, and then those of
     * {@code rest}. So any prefix at all gives a legal input.
     */
    static Draft generate(ProblemSpec spec, long[] prefix, Choices rest) {
        LongStream.Builder made = LongStream.builder();
        String input = spec.generate(new Choices() {
            private int count;

            @Override
            public long between(long min, long max) {
                return record(min, count < prefix.length ? replay(min, max) : rest.between(min, max));
            }

            @Override
            public int size(int min, int max) {
                return (int) record(min, count < prefix.length ? replay(min, max) : rest.size(min, max));
            }

            private long replay(long min, long max) {
                return Long.compareUnsigned(prefix[count], max - min) > 0 ? max : min + prefix[count];
            }

            private long record(long min, long value) {
                count++;
                made.add(value - min);
                return value;
            }
        });
        return new Draft(input, made.build().toArray());
    }

    /** Shorter text comes first, then fewer choices, then lower ones. */
    boolean isSimplerThan(Draft other) {
        if (input.length() != other.input.length()) {
            return input.length() < other.input.length();
        }
        return choices.length == other.choices.length
                ? Arrays.compareUnsigned(choices, other.choices) < 0
                : choices.length < other.choices.length;
    }
}
