package workbench.spec;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.LongStream;
import kit.Choices;
import kit.ProblemSpec;

/**
 * A generated input and the choices that made it.
 *
 * @param choices each choice, stored as its unsigned distance from its minimum
 * @param largestSize the largest of the choices that were sizes
 * @param widestSize the widest range that a size was asked from
 */
@SuppressWarnings("ArrayRecordComponent")
public record Draft(String input, long[] choices, long largestSize, long widestSize) implements Serializable {
    /**
     * Generates with the choices of {@code prefix}, each lowered to its maximum if need be, and then those of
     * {@code rest}. So any prefix at all gives a legal input.
     */
    public static Draft generate(ProblemSpec spec, long[] prefix, Choices rest) {
        Recorder recorder = new Recorder(prefix, rest);
        String input = Objects.requireNonNull(spec.generate(recorder), "it returned null");
        return new Draft(input, recorder.made.build().toArray(), recorder.largestSize, recorder.widestSize);
    }

    /** Shorter text comes first, then fewer choices, then lower ones. */
    public boolean isSimplerThan(Draft other) {
        if (input.length() != other.input.length()) {
            return input.length() < other.input.length();
        }
        return choices.length == other.choices.length
                ? Arrays.compareUnsigned(choices, other.choices) < 0
                : choices.length < other.choices.length;
    }

    private static final class Recorder implements Choices {
        private final LongStream.Builder made = LongStream.builder();
        private final long[] prefix;
        private final Choices rest;
        private int count;
        private long largestSize;
        private long widestSize;

        Recorder(long[] prefix, Choices rest) {
            this.prefix = prefix;
            this.rest = rest;
        }

        @Override
        public long between(long min, long max) {
            return record(min, count < prefix.length ? replay(min, max) : rest.between(min, max));
        }

        @Override
        public int size(int min, int max) {
            long size = record(min, count < prefix.length ? replay(min, max) : rest.size(min, max));
            largestSize = Math.max(largestSize, size - min);
            widestSize = Math.max(widestSize, (long) max - min);
            return (int) size;
        }

        private long replay(long min, long max) {
            return Long.compareUnsigned(prefix[count], max - min) > 0 ? max : min + prefix[count];
        }

        private long record(long min, long value) {
            count++;
            made.add(value - min);
            return value;
        }
    }
}
