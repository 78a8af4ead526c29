package common;

import java.io.InputStream;
import java.util.Arrays;

/**
 * Reads numbers, words and rows straight from bytes, and checks each against the problem's limits.
 *
 * <pre>{@code
 * Tokenizer in = new Tokenizer(System.in);
 * try {
 *     long sum = in.nextInt("A", 1, 9) + in.nextLong();
 *     in.finish();
 *     System.out.println(sum); // "1 2" prints 3
 * } catch (InputException e) {
 *     e.exit(); // "1 x" prints: bad input: line 1, column 3: expected a number (...), found "x"
 * }
 * }</pre>
 *
 * <p>Any white space separates tokens, and a byte order mark or Ctrl-Z is ignored. It never waits for more than the
 * token asked for, so typed input is answered at once. Bad input throws {@link InputException}.
 */
public final class Tokenizer {
    /** Leaves room for leading zeros, and stops an endless token. */
    private static final int MAX_NUMBER_LENGTH = 64;

    /** For narrower rows, setting up the fast path costs more than it saves. */
    private static final int MIN_FAST_WIDTH = 32;

    private final TokenBuffer tokens;

    public Tokenizer(InputStream source) {
        this(new TokenBuffer(source));
    }

    Tokenizer(TokenBuffer tokens) {
        this.tokens = tokens;
    }

    /** Whether a token follows. It waits for one, or for the end of the input. */
    public boolean hasNext() {
        return tokens.skipBlanks(true);
    }

    /** Reads any {@code int}. */
    public int nextInt() {
        return nextInt("a number", Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads an integer from {@code min} to {@code max}. An error calls it {@code name}. */
    public int nextInt(String name, int min, int max) {
        return (int) nextLong(name, min, max);
    }

    /** Reads any {@code long}. */
    public long nextLong() {
        return nextLong("a number", Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads an integer from {@code min} to {@code max}. An error calls it {@code name}. */
    public long nextLong(String name, long min, long max) {
        tokens.skipBlanks(true);
        tokens.scanToken(MAX_NUMBER_LENGTH);
        byte[] bytes = tokens.bytes;
        int at = tokens.start;
        int end = tokens.position;
        boolean negative = at < end && bytes[at] == '-';
        if (negative || (at < end && bytes[at] == '+')) {
            at++;
        }
        boolean valid = at < end && end - tokens.start <= MAX_NUMBER_LENGTH;
        // Sums below zero, where there is room for Long.MIN_VALUE.
        long negated = 0;
        for (; at < end && valid; at++) {
            int digit = bytes[at] - '0';
            valid = digit >= 0 && digit <= 9 && negated >= Long.MIN_VALUE / 10;
            negated = negated * 10 - digit;
            valid &= negated <= 0;
        }
        long value = negative ? negated : -negated;
        if (!valid || (!negative && value < 0) || value < min || value > max) {
            throw tokens.unexpected(name + " (an integer from " + min + " to " + max + ")");
        }
        return value;
    }

    /**
     * Reads one of 1, {@code base}, {@code base} squared, and so on up to {@code max}. An error calls it {@code name}.
     */
    public int nextPower(String name, int base, int max) {
        if (base < 2) {
            throw new IllegalArgumentException("base must be at least 2");
        }
        int value = nextInt(name, 1, max);
        long power = 1;
        while (power < value) {
            power *= base;
        }
        if (power != value) {
            throw tokens.unexpected(name + " (a power of " + base + ")");
        }
        return value;
    }

    /** Reads a token as UTF-8 text. */
    public String nextWord() {
        if (!tokens.skipBlanks(true)) {
            throw tokens.unexpected("a word");
        }
        tokens.scanToken(Integer.MAX_VALUE);
        return tokens.text();
    }

    /** Reads a row such as {@code x..x}: exactly {@code length} characters, each from the ASCII {@code alphabet}. */
    public byte[] nextRow(int length, String alphabet) {
        boolean[] allowed = new boolean[256];
        for (int i = 0; i < alphabet.length(); i++) {
            allowed[alphabet.charAt(i)] = true;
        }
        tokens.skipBlanks(true);
        tokens.scanToken(length);
        byte[] row = Arrays.copyOfRange(tokens.bytes, tokens.start, tokens.position);
        for (int i = 0; i < row.length; i++) {
            if (!allowed[row[i] & 0xFF]) {
                throw tokens.unexpected(i, "one of \"" + alphabet + "\"");
            }
        }
        if (row.length != length) {
            String found = row.length > length ? "a longer one" : "one of length " + row.length;
            String expected = "a row of length " + length;
            throw row.length == 0
                    ? tokens.unexpected(expected)
                    : tokens.error(tokens.start, "expected " + expected + ", found " + found);
        }
        return row;
    }

    /**
     * The rows that follow, each {@code width} one-digit numbers from {@code min} to {@code max}. Reads nothing yet.
     */
    public Rows rows(int width, int min, int max) {
        return new Rows(this, tokens, width, min, max, width >= MIN_FAST_WIDTH);
    }

    /** Warns on standard error if more data has already arrived. That is no error: old judge data has some. */
    public void finish() {
        if (tokens.skipBlanks(false)) {
            System.err.println("warning: line " + tokens.line + ": ignored the data after the complete input");
        }
    }
}
