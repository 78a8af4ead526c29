package common;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Decodes a line of cells eight bytes at a time, into the string of their codes. With up to three values, tidy input
 * has under 200 different eight-byte words, so each is parsed once and then looked up, with no branch on a cell.
 *
 * <p>It takes a whole row or nothing. A line that is unusual in any way is left to {@link Rows}, which alone
 * reports errors.
 */
final class LineDecoder {
    // A word's meaning is packed so that meanings can be added. From the low end: how many bits its cells take (8
    // bits), how many cells have each value (3 times 13), and at the top the cells' codes (12).
    private static final int COUNTS_AT = 8;
    private static final int COUNT_BITS = 13;
    private static final int CELLS_AT = 52;
    private static final long UNUSUAL = -1;

    static final int MAX_VALUES = 3;
    static final int MAX_WIDTH = (1 << COUNT_BITS) - 1;

    // A word's slot in the table is its hash XOR the byte before it, which may be its minus sign. So a slot that holds
    // the word vouches for that byte too.
    private static final int TABLE_BITS = 12;
    private static final int SLOT_AT = 64 - TABLE_BITS;
    private static final int LAST_BYTE_AT = 56;
    /** Found by trial to give each word of tidy -1, 0, 1 input a slot of its own. A collision only costs time. */
    private static final long HASH = 0x7CE42C8218072E8DL;

    private static final long SPACES = 0x2020202020202020L;
    private static final int WINDOW_BYTES = TokenBuffer.INITIAL_BYTES;

    /** How many words were taken one by one. Tidy input has few, which a test checks. */
    long slowWords;

    private final Rows rows;
    private final TokenBuffer tokens;
    private final int[] codes;
    private final int codeBits;

    private final long[] knownWords = new long[1 << TABLE_BITS];
    private final long[] meanings = new long[1 << TABLE_BITS];

    // Java 8 turns bytes into longs in bulk only by way of a direct buffer.
    private final ByteBuffer asBytes =
            ByteBuffer.allocateDirect(WINDOW_BYTES + 8).order(ByteOrder.LITTLE_ENDIAN);
    private final LongBuffer asWords = asBytes.asLongBuffer();
    private final long[] words = new long[WINDOW_BYTES / 8 + 5];
    // The part of the input that words holds.
    private long copiedFrom = -1;
    private int copiedBytes;

    /** Large enough for a line that fills the window. */
    private final long[] cells = new long[words.length * 4 * MAX_VALUES / 64 + 2];

    // The state of the line being decoded.
    private long triedLine;
    private int cellBits;
    private long counted;
    private long wordBefore;
    private int lineEnd;

    /** Takes a code for each value from the lowest on, of {@code codeBits} bits, at most three. */
    LineDecoder(Rows rows, int[] codes, int codeBits) {
        this.rows = rows;
        this.codes = codes;
        this.codeBits = codeBits;
        tokens = rows.tokens;
        // Eight zero bytes hash to these slots, and must not pass as known.
        Arrays.fill(knownWords, 0, 256, 1);
    }

    /** If the next line is exactly one row, reads its codes into {@code bits} and counts its cells by value. */
    boolean decodeLine(long[] bits, long[] counts) {
        tokens.skipBlanks(true);
        // Trying again for each row on one long line would take quadratic time.
        if (tokens.line == triedLine) {
            return false;
        }
        triedLine = tokens.line;
        boolean arrived = true;
        while (arrived && tokens.limit - tokens.position < 4 * rows.width) { // the line may not be in the buffer yet
            arrived = tokens.refill(false);
        }
        if (tokens.limit > WINDOW_BYTES) {
            return false;
        }
        if (copiedFrom != tokens.offset(0) || copiedBytes != tokens.limit) {
            copyWords();
        }
        int at = tokens.position / 8;
        // The start of the first word has been read already.
        long unread = -1L << (tokens.position % 8 * 8);
        words[at] = (words[at] & unread) | (SPACES & ~unread);
        cells[0] = 0;
        cellBits = 0;
        counted = 0;
        wordBefore = SPACES;
        lineEnd = -1;
        while (lineEnd < 0) {
            at = decodeKnownWords(at);
            if (!decodeFiveAnyWords(at)) {
                return false;
            }
            at += 5;
        }
        if (cellBits != rows.width * codeBits) {
            return false;
        }
        System.arraycopy(cells, 0, bits, 0, cellBits / 64 + 1);
        for (int value = 0; value < codes.length; value++) {
            counts[value] += (counted >>> (value * COUNT_BITS)) & MAX_WIDTH;
        }
        tokens.position = lineEnd;
        return true;
    }

    /** A method of its own, so that the JIT does not spend its time on all of {@link #decodeLine}. */
    private int decodeKnownWords(int at) {
        while (decodeFiveKnownWords(at)) {
            at += 5;
        }
        return at;
    }

    /**
     * The hot method; the cells of five words fit one long. It has no loop and is too long to be inlined, so the JIT
     * compiles it early, quickly and once.
     */
    private boolean decodeFiveKnownWords(int at) {
        long a = words[at];
        long b = words[at + 1];
        long c = words[at + 2];
        long d = words[at + 3];
        long e = words[at + 4];
        int slotA = (int) (((a * HASH) >>> SLOT_AT) ^ (wordBefore >>> LAST_BYTE_AT));
        int slotB = (int) (((b * HASH) >>> SLOT_AT) ^ (a >>> LAST_BYTE_AT));
        int slotC = (int) (((c * HASH) >>> SLOT_AT) ^ (b >>> LAST_BYTE_AT));
        int slotD = (int) (((d * HASH) >>> SLOT_AT) ^ (c >>> LAST_BYTE_AT));
        int slotE = (int) (((e * HASH) >>> SLOT_AT) ^ (d >>> LAST_BYTE_AT));
        long mismatch = (knownWords[slotA] ^ a) | (knownWords[slotB] ^ b) | (knownWords[slotC] ^ c);
        if ((mismatch | (knownWords[slotD] ^ d) | (knownWords[slotE] ^ e)) != 0) {
            return false;
        }
        wordBefore = e;
        a = meanings[slotA];
        b = meanings[slotB];
        c = meanings[slotC];
        d = meanings[slotD];
        e = meanings[slotE];
        // A shift looks only at the low bits of a meaning, which say how many bits its cells take.
        long packed = e >>> CELLS_AT;
        packed = (packed << d) | (d >>> CELLS_AT);
        packed = (packed << c) | (c >>> CELLS_AT);
        packed = (packed << b) | (b >>> CELLS_AT);
        packed = (packed << a) | (a >>> CELLS_AT);
        append(packed, a + b + c + d + e);
        return true;
    }

    /** Goes word by word, up to a line end, and learns the new ones. */
    private boolean decodeFiveAnyWords(int first) {
        for (int at = first; at < first + 5; at++) {
            slowWords++;
            long word = words[at];
            int slot = (int) (((word * HASH) >>> SLOT_AT) ^ (wordBefore >>> LAST_BYTE_AT));
            long meaning = knownWords[slot] == word ? meanings[slot] : parse(at);
            if (meaning == UNUSUAL) {
                return false;
            }
            append(meaning >>> CELLS_AT, meaning);
            if (lineEnd >= 0) {
                break;
            }
            knownWords[slot] = word;
            meanings[slot] = meaning;
            wordBefore = word;
        }
        return true;
    }

    private void append(long packed, long meaning) {
        cells[cellBits >>> 6] |= packed << cellBits;
        cells[(cellBits >>> 6) + 1] = packed >>> 1 >>> ~cellBits;
        cellBits += (byte) meaning;
        counted += meaning >>> COUNTS_AT;
    }

    /** The meaning of a word, up to a line end if it has one. */
    private long parse(int at) {
        long meaning = 0;
        int previous = (int) (wordBefore >>> LAST_BYTE_AT);
        for (int index = 0; index < 8; index++) {
            int next = (int) (words[at] >>> (8 * index)) & 0xFF;
            if (next >= '0' && next <= '9' && previous < '0') {
                int value = (previous == '-' ? '0' - next : next - '0') - rows.min;
                if (value < 0 || value >= codes.length) {
                    return UNUSUAL;
                }
                meaning += (long) codes[value] << (CELLS_AT + (byte) meaning);
                meaning += (1L << (COUNTS_AT + value * COUNT_BITS)) + codeBits;
            } else if (previous == '-') {
                return UNUSUAL;
            } else if (next == '\n' || next == '\r') {
                lineEnd = 8 * at + index;
                break;
            } else if (next != ' ' && next != '\t' && (next != '-' || previous > ' ')) {
                return UNUSUAL;
            }
            previous = next;
        }
        return meaning;
    }

    /** Zeros follow the last byte, so that a line that has not arrived in full is unusual. */
    private void copyWords() {
        copiedFrom = tokens.offset(0);
        copiedBytes = tokens.limit;
        // Through Buffer, because Java 9 changed the return type of clear().
        ((Buffer) asBytes).clear();
        ((Buffer) asWords).clear();
        asBytes.put(tokens.bytes, 0, tokens.limit).put(new byte[8]);
        asWords.get(words, 0, tokens.limit / 8 + 1);
    }
}
