package common;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Cuts a stream into tokens, each in one piece at {@code bytes[start..position)}, and keeps track of the line. */
final class TokenBuffer {
    static final int INITIAL_BYTES = 1 << 16;
    static final int CTRL_Z = 0x1A;
    /** Masking a loop's counter with this stops the JIT from unrolling it, which takes longer than it saves. */
    static final int NO_UNROLLING = Integer.MAX_VALUE;

    private static final int MAX_INTEGER_LENGTH = 64;
    private static final int SHOWN_IN_ERRORS = 24;

    byte[] bytes = new byte[INITIAL_BYTES + 1]; // a zero follows the last byte read, and so ends any run of digits
    int start;
    int position;
    int limit;
    long line = 1;
    long lineOffset;
    long offsetAfterCr = -1;
    /** The offset in the input up to which {@link Lines#hasToken} has seen only blanks. */
    long blankUntil;

    private final InputStream source;
    private long received;
    private boolean ended;

    TokenBuffer(InputStream source) {
        this.source = source;
    }

    /** Takes the usual number in one loop: after one space or line end, whole in the buffer, and not too long. */
    long nextLong(String name, long min, long max) {
        int at = position + (bytes[position] == '\r' ? 2 : 1);
        if (bytes[at - 1] == '\n' && bytes[at] > ' ' && offsetAfterCr < 0) {
            line++;
            lineOffset = offset(at);
        } else if (bytes[position] != ' ' || bytes[at] <= ' ') {
            skipBlanks(true);
            at = position;
        }
        start = at;
        int first = at + (bytes[at] == '-' ? 1 : 0);
        long digits = 0;
        int next = bytes[first];
        for (at = first; next >= '0' && next <= '9'; next = bytes[at]) {
            digits = digits * 10 + (next - '0');
            next = bytes[++at]; // two digits a turn
            if (next < '0' || next > '9') {
                break;
            }
            digits = digits * 10 + (next - '0');
            at = (at + 1) & NO_UNROLLING;
        }
        position = at;
        long value = digits * (1 - 2 * (first - start));
        boolean whole = at > first && at - first <= 19 && digits >= 0 && isBlank(next);
        return whole && value >= min && value <= max ? value : anyLong(name, min, max);
    }

    private long anyLong(String name, long min, long max) {
        scanToken(MAX_INTEGER_LENGTH);
        try {
            long value = Long.parseLong(new String(bytes, start, position - start, StandardCharsets.US_ASCII));
            if (value >= min && value <= max && position - start <= MAX_INTEGER_LENGTH) {
                return value;
            }
        } catch (IllegalArgumentException e) {
            // Reported below. Naming the narrower NumberFormatException would load it at every start.
        }
        throw unexpected(name + " (an integer from " + min + " to " + max + ")");
    }

    /** Moves to the start of the next token, if there is one. Without {@code wait}, it must have arrived already. */
    boolean skipBlanks(boolean wait) {
        for (start = position; position < limit || refill(wait); start = position) {
            if (isBlank(bytes[position])) {
                skipBlank();
            } else if (bytes[position] >= 0 || !skipByteOrderMark()) {
                return true;
            }
        }
        return false;
    }

    /** LF, CRLF and CR each end one line. */
    void skipBlank() {
        byte blank = bytes[position++];
        if (blank == '\n' || blank == '\r') {
            lineOffset = offset(position);
            line += blank == '\n' && lineOffset - 1 == offsetAfterCr ? 0 : 1;
            offsetAfterCr = blank == '\r' ? lineOffset : -1;
        }
    }

    boolean skipByteOrderMark() {
        boolean found = offset(position) == 0 && peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        if (found) {
            lineOffset = position = 3;
        }
        return found;
    }

    /** Moves to the end of the token, or gives up as soon as it is longer than {@code maxLength}. */
    void scanToken(int maxLength) {
        while (position - start <= maxLength && (position < limit || refill(true)) && !isBlank(bytes[position])) {
            position++;
        }
    }

    /** A byte that is still to come, or -1 past the end of the input. */
    int peek(int ahead) {
        while (position + ahead >= limit) {
            if (!refill(true)) {
                return -1;
            }
        }
        return bytes[position + ahead] & 0xFF;
    }

    /** Reads once, so that a terminal is never asked for more than is needed. The unfinished token is kept. */
    boolean refill(boolean wait) {
        if (start > 0) {
            System.arraycopy(bytes, start, bytes, 0, limit - start + 1);
            limit -= start;
            position -= start;
            start = 0;
        } else if (limit + 1 == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * limit);
        }
        try {
            if (ended || (!wait && source.available() == 0)) {
                return false;
            }
            // The first reads are short, so that the JIT has seen each kind of buffer end before it compiles.
            int count = source.read(bytes, limit, (int) Math.min(bytes.length - 1 - limit, received / 8 + 256));
            ended = count < 0;
            limit += Math.max(count, 0);
            received += Math.max(count, 0);
            bytes[limit] = 0;
            return !ended;
        } catch (IOException e) {
            throw error(position, "cannot read the input: " + e.getMessage());
        }
    }

    static boolean isBlank(int b) {
        return b == ' ' || (b >= '\t' && b <= '\r') || b == CTRL_Z;
    }

    /** Where a byte of the buffer is in the input. */
    long offset(int index) {
        return received - (limit - index);
    }

    /** An error about the current token. It spells out what a terminal would hide, such as a no-break space. */
    InputException unexpected(String expected) {
        scanToken(SHOWN_IN_ERRORS);
        if (isUtf16()) {
            return error(start, "the input looks like UTF-16; save it as UTF-8");
        }
        String token = new String(bytes, start, position - start, StandardCharsets.UTF_8);
        StringBuilder found = new StringBuilder("\"");
        for (int i = 0; i < Math.min(token.length(), SHOWN_IN_ERRORS); i++) {
            char c = token.charAt(i);
            found.append(c >= ' ' && c <= '~' ? String.valueOf(c) : String.format("<U+%04X>", (int) c));
        }
        found.append(token.length() > SHOWN_IN_ERRORS ? "...\"" : "\"");
        return error(start, "expected " + expected + ", found " + (token.isEmpty() ? "the end of the input" : found));
    }

    InputException error(int index, String cause) {
        return new InputException("line " + line + ", column " + (offset(index) - lineOffset + 1) + ": " + cause);
    }

    /** The first two bytes of UTF-16 hold FF, from a byte order mark, or else a zero. */
    boolean isUtf16() {
        for (int i = start; i < position && offset(i) < 2; i++) {
            if (bytes[i] == 0 || bytes[i] == (byte) 0xFF) {
                return true;
            }
        }
        return false;
    }
}
