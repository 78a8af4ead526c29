package common;

import java.nio.charset.StandardCharsets;

/** Reads decimal numbers such as {@code -1.5} and {@code 2e-3}, to exactly the value that the JDK gives them. */
final class Decimals {
    /** Stops an endless token. Writing out any double in full takes under 1,100 characters. */
    private static final int MAX_LENGTH = 10_000;
    /** So many digits, and a power of ten with so many zeros, are exact doubles: one division rounds rightly. */
    private static final int EXACT_DIGITS = 15;

    private static final String EXPECTED = "a decimal number";

    private Decimals() {}

    static double next(TokenBuffer tokens) {
        tokens.skipBlanks(true);
        tokens.scanToken(MAX_LENGTH);
        byte[] bytes = tokens.bytes;
        boolean negative = bytes[tokens.start] == '-';
        long value = 0;
        long scale = 0;
        int digits = 0;
        int at = negative ? tokens.start + 1 : tokens.start;
        for (; at < tokens.position; at++) {
            if (bytes[at] >= '0' && bytes[at] <= '9') {
                value = value * 10 + bytes[at] - '0';
                scale *= 10;
                digits++;
            } else if (bytes[at] == '.' && scale == 0) {
                scale = 1;
            } else {
                break;
            }
        }
        if (at < tokens.position || digits == 0 || digits > EXACT_DIGITS) {
            return parse(tokens);
        }
        double size = (double) value / (double) Math.max(scale, 1);
        return negative ? -size : size;
    }

    /** The JDK alone would also take NaN, Infinity, hexadecimal and a suffix such as {@code f}. */
    private static double parse(TokenBuffer tokens) {
        int length = tokens.position - tokens.start;
        String token = new String(tokens.bytes, tokens.start, length, StandardCharsets.US_ASCII);
        for (int i = 0; i < length; i++) {
            if (length > MAX_LENGTH || "0123456789.+-eE".indexOf(token.charAt(i)) < 0) {
                throw tokens.unexpected(EXPECTED);
            }
        }
        try {
            return Double.parseDouble(token);
        } catch (NumberFormatException e) {
            throw tokens.unexpected(EXPECTED);
        }
    }
}
