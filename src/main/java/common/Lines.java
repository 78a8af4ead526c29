package common;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** Reads text: whole lines, in which blanks count, and so cannot be skipped as they are between tokens. */
final class Lines {
    private Lines() {}

    /** Looks past blanks and leaves them unread, since they may belong to a line. */
    static boolean hasToken(TokenBuffer tokens) {
        begin(tokens);
        int ahead = (int) Math.max(0, tokens.blankUntil - tokens.offset(tokens.position));
        while (TokenBuffer.isBlank(tokens.peek(ahead))) {
            ahead++;
        }
        tokens.blankUntil = tokens.offset(tokens.position) + ahead;
        return tokens.peek(ahead) >= 0;
    }

    /** Moves to the start of the next line, or stays where more than blanks is left of the current one. */
    static boolean hasLine(TokenBuffer tokens) {
        begin(tokens);
        if (tokens.offset(tokens.position) > tokens.lineOffset) {
            int ahead = 0;
            while (!endsLine(tokens, ahead) && TokenBuffer.isBlank(tokens.peek(ahead))) {
                ahead++;
            }
            if (endsLine(tokens, ahead)) {
                tokens.position += ahead;
                skipLineEnd(tokens);
            }
        }
        // The LF of a CRLF is taken only now: waiting for it would hang on a line that ends with CR alone.
        if (tokens.offset(tokens.position) == tokens.offsetAfterCr && tokens.peek(0) == '\n') {
            tokens.skipBlank();
        }
        tokens.start = tokens.position;
        return !endsInput(tokens, 0);
    }

    static String nextLine(TokenBuffer tokens) {
        if (!hasLine(tokens)) {
            throw tokens.unexpected("a line");
        }
        while (!endsLine(tokens, 0)) {
            tokens.position++;
        }
        String line = text(tokens);
        skipLineEnd(tokens);
        return line;
    }

    /** The current token or line, which must be UTF-8. */
    static String text(TokenBuffer tokens) {
        int length = tokens.position - tokens.start;
        String text = new String(tokens.bytes, tokens.start, length, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') >= 0 || tokens.isUtf16()) {
            ByteBuffer bytes = ByteBuffer.wrap(tokens.bytes, tokens.start, length);
            StandardCharsets.UTF_8.newDecoder().decode(bytes, CharBuffer.allocate(length), true);
            if (tokens.isUtf16()) {
                throw tokens.unexpected("text");
            } else if (bytes.hasRemaining()) {
                throw tokens.error(bytes.position(), "the text is not UTF-8; save the input as UTF-8");
            }
        }
        return text;
    }

    private static void begin(TokenBuffer tokens) {
        tokens.start = tokens.position;
        tokens.skipByteOrderMark();
    }

    private static boolean endsLine(TokenBuffer tokens, int ahead) {
        int next = tokens.peek(ahead);
        return next <= TokenBuffer.CTRL_Z && (next == '\n' || next == '\r' || endsInput(tokens, ahead));
    }

    /** Old DOS tools end a file with Ctrl-Z. */
    private static boolean endsInput(TokenBuffer tokens, int ahead) {
        return tokens.peek(ahead) < 0 || (tokens.peek(ahead) == TokenBuffer.CTRL_Z && tokens.peek(ahead + 1) < 0);
    }

    private static void skipLineEnd(TokenBuffer tokens) {
        if (tokens.peek(0) >= 0) {
            tokens.skipBlank();
        }
    }
}
