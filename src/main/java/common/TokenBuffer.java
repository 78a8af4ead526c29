package common;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Cuts a stream into tokens, each in one piece at {@code bytes[start..position)}, and keeps track of the line. */
final class TokenBuffer {
    static final int INITIAL_BYTES = 1 << 16;

    /** How much of a token a message shows. */
    private static final int SHOWN = 24;

    private static final byte CTRL_Z = 0x1A;

    byte[] bytes = new byte[INITIAL_BYTES];
    int start;
    int position;
    int limit;
    long line = 1;
    /** Changes whenever {@code bytes} does. */
    int refills;

    private final InputStream source;
    private long received;
    private long lineOffset;
    private long offsetAfterCr = -1;
    private boolean ended;

    TokenBuffer(InputStream source) {
        this.source = source;
    }

    /** Moves to the start of the next token, if there is one. Without {@code wait}, it must have arrived already. */
    boolean skipBlanks(boolean wait) {
        while (true) {
            start = position;
            if (position == limit && !refill(wait)) {
                return false;
            }
            byte next = bytes[position];
            if (isBlank(next)) {
                position++;
                if (next == '\n' || next == '\r') {
                    countLine(next);
                }
            } else if (next != (byte) 0xEF || offset(position) > 0 || !skipByteOrderMark()) {
                return true;
            }
        }
    }

    /** Moves to the end of the token, or gives up as soon as it is longer than {@code maxLength}. */
    void scanToken(int maxLength) {
        while (position - start <= maxLength && (position < limit || refill(true))) {
            if (bytes[position] <= ' ' && isBlank(bytes[position])) { // spares most bytes the call
                return;
            }
            position++;
        }
    }

    String text() {
        return new String(bytes, start, position - start, StandardCharsets.UTF_8);
    }

    /** An error about the current token, which is empty at the end of the input. */
    InputException unexpected(String expected) {
        return unexpected(0, expected);
    }

    /** An error about the current token from its byte {@code skipped} on. */
    InputException unexpected(int skipped, String expected) {
        start += skipped;
        scanToken(SHOWN);
        String token = text();
        if (isUtf16()) {
            return error(start, "the input looks like UTF-16; save it as UTF-8");
        }
        String found = token.isEmpty() ? "the end of the input" : quote(token);
        return error(start, "expected " + expected + ", found " + found);
    }

    InputException error(int index, String cause) {
        return new InputException("line " + line + ", column " + (offset(index) - lineOffset + 1) + ": " + cause);
    }

    /** The first two bytes of UTF-16 hold FF, from a byte order mark, or else a zero. */
    private boolean isUtf16() {
        for (int i = start; i < position && offset(i) < 2; i++) {
            if (bytes[i] == 0 || bytes[i] == (byte) 0xFF) {
                return true;
            }
        }
        return false;
    }

    /** Spells out what a terminal would hide or garble, such as a no-break space. */
    private static String quote(String token) {
        StringBuilder shown = new StringBuilder("\"");
        for (int i = 0; i < Math.min(token.length(), SHOWN); i++) {
            char c = token.charAt(i);
            shown.append(c > ' ' && c <= '~' ? String.valueOf(c) : String.format("<U+%04X>", (int) c));
        }
        return shown.append(token.length() > SHOWN ? "...\"" : "\"").toString();
    }

    private static boolean isBlank(byte b) {
        return b == ' ' || (b >= '\t' && b <= '\r') || b == CTRL_Z;
    }

    private void countLine(byte end) {
        lineOffset = offset(position);
        if (end == '\r') {
            offsetAfterCr = lineOffset;
            line++;
        } else if (lineOffset - 1 != offsetAfterCr) {
            line++;
        }
    }

    private boolean skipByteOrderMark() {
        scanToken(2);
        boolean found = text().equals("\uFEFF");
        position = found ? position : start;
        lineOffset = offset(position);
        return found;
    }

    private long offset(int index) {
        return received - (limit - index);
    }

    /** Reads once, so that a terminal is never asked for more than is needed. The unfinished token is kept. */
    boolean refill(boolean wait) {
        refills++;
        if (start > 0) {
            System.arraycopy(bytes, start, bytes, 0, limit - start);
            limit -= start;
            position -= start;
            start = 0;
        } else if (limit == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * limit);
        }
        try {
            if (ended || (!wait && source.available() == 0)) {
                return false;
            }
            int count = source.read(bytes, limit, bytes.length - limit);
            ended = count < 0;
            limit += Math.max(count, 0);
            received += Math.max(count, 0);
            return !ended;
        } catch (IOException e) {
            throw error(position, "cannot read the input: " + e.getMessage());
        }
    }
}
