package common;

import java.io.InputStream;
import java.util.Arrays;

/**
 * Reads numbers, words, lines and rows straight from bytes, and checks each against the problem's limits.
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
 * <p>Any white space separates tokens, and a byte order mark or Ctrl-Z is ignored. It never waits for more than it
 * was asked for, so typed input is answered at once. Bad input throws {@link InputException}.
 */
public final class Tokenizer {
    private final TokenBuffer tokens;

    public Tokenizer(InputStream source) {
        tokens = new TokenBuffer(source);
    }

    /** Whether a token follows. It waits for one, or for the end of the input. */
    public boolean hasNext() {
        return Lines.hasToken(tokens);
    }

    /** Reads any {@code int}. */
    public int nextInt() {
        return (int) tokens.nextLong("a number", Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads an integer from {@code min} to {@code max}. An error calls it {@code name}. */
    public int nextInt(String name, int min, int max) {
        return (int) tokens.nextLong(name, min, max);
    }

    /** Reads any {@code long}. */
    public long nextLong() {
        return tokens.nextLong("a number", Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads an integer from {@code min} to {@code max}. An error calls it {@code name}. */
    public long nextLong(String name, long min, long max) {
        return tokens.nextLong(name, min, max);
    }

    /** Reads {@code count} numbers, each any {@code int}. */
    public int[] nextInts(int count) {
        int[] first = fill(new int[firstBatch(count)], 0);
        return first.length == count ? first : fill(Arrays.copyOf(first, count), first.length);
    }

    private int[] fill(int[] numbers, int from) {
        for (int i = from; i < numbers.length; i = (i + 1) & TokenBuffer.NO_UNROLLING) {
            numbers[i] = nextInt();
        }
        return numbers;
    }

    /** Reads {@code count} numbers, each any {@code long}. */
    public long[] nextLongs(int count) {
        long[] first = fill(new long[firstBatch(count)], 0);
        return first.length == count ? first : fill(Arrays.copyOf(first, count), first.length);
    }

    private long[] fill(long[] numbers, int from) {
        for (int i = from; i < numbers.length; i = (i + 1) & TokenBuffer.NO_UNROLLING) {
            numbers[i] = nextLong();
        }
        return numbers;
    }

    /** How many to read before making room for all, so that a wild count meets the end of the input, not of memory. */
    private int firstBatch(int count) {
        if (count < 0) {
            throw tokens.error(tokens.start, "cannot read " + count + " numbers");
        }
        return Math.min(count, 1 << 13);
    }

    /** Reads a decimal number, with or without an exponent, to the value that {@link Double#parseDouble} gives. */
    public double nextDouble() {
        return Decimals.next(tokens);
    }

    /** Reads a power of {@code base} from 1 to {@code max}. An error calls it {@code name}. */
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
        return Lines.text(tokens);
    }

    /** Whether {@link #nextLine} has a line to give. It waits for the start of one, or for the end of the input. */
    public boolean hasNextLine() {
        return Lines.hasLine(tokens);
    }

    /**
     * Reads a line as UTF-8 text, with its spaces and without its line end. It may be empty. After a token, this is the
     * rest of the token's line or, if only blanks are left there, the line after it.
     */
    public String nextLine() {
        return Lines.nextLine(tokens);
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
                tokens.start += i;
                throw tokens.unexpected("one of \"" + alphabet + "\"");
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

    /** The rows that follow, each {@code width} one-digit numbers from {@code min} to {@code max}. */
    public Rows rows(int width, int min, int max) {
        return new Rows(tokens, width, min, max);
    }

    /** Warns on standard error if more data has already arrived. That is no error: old judge data has some. */
    public void finish() {
        if (tokens.skipBlanks(false)) {
            System.err.println("warning: line " + tokens.line + ": ignored the data after the complete input");
        }
    }
}
