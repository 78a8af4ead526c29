package workbench.judge;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * Compares outputs by the judge's rules: white space at the end of a line or of the output is ignored, and one space
 * counts as one line end. The right tokens with other spacing are a presentation error.
 */
final class Comparison {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?");
    private static final int SHOWN = 40;

    private Comparison() {}

    static Outcome compare(String expected, String actual, OptionalDouble tolerance) {
        Cursor want = new Cursor(expected);
        Cursor got = new Cursor(actual);
        Outcome outcome = Outcome.ACCEPTED;
        while (true) {
            want.advance();
            got.advance();
            if (!want.token.equals(got.token) && !isClose(want.token, got.token, tolerance)) {
                int from = firstShown(want.token, got.token);
                String reason = "line " + got.line + (from > 0 ? ", from character " + (from + 1) + " of a token" : "");
                return new Outcome(
                        Verdict.WA,
                        reason + ": expected " + show(want.token, from) + ", found " + show(got.token, from));
            }
            if (want.token.isEmpty()) {
                return outcome;
            }
            if (outcome.accepted() && !want.gap.equals(got.gap)) {
                outcome = new Outcome(Verdict.PE, "line " + got.line + ": wrong spacing before " + show(got.token, 0));
            }
        }
    }

    /** Within the tolerance, absolute or relative. */
    private static boolean isClose(String expected, String actual, OptionalDouble tolerance) {
        if (tolerance.isEmpty()
                || !DECIMAL.matcher(expected).matches()
                || !DECIMAL.matcher(actual).matches()) {
            return false;
        }
        double want = Double.parseDouble(expected);
        double error = Math.abs(want - Double.parseDouble(actual));
        return Double.isFinite(error) && error <= tolerance.getAsDouble() * Math.max(1, Math.abs(want));
    }

    /** Where to start showing two long tokens, so that their difference is in view. */
    private static int firstShown(String expected, String actual) {
        int same = 0;
        while (same < Math.min(expected.length(), actual.length()) && expected.charAt(same) == actual.charAt(same)) {
            same++;
        }
        return same < SHOWN ? 0 : same - SHOWN / 2;
    }

    private static String show(String token, int from) {
        if (token.isEmpty()) {
            return "the end of the output";
        }
        String part = token.substring(from, Math.min(token.length(), from + SHOWN));
        return '"' + part.replaceAll("\\p{C}", "?") + (token.length() > from + SHOWN ? "...\"" : "\"");
    }

    /** Walks through an output a token at a time. The token is empty at the end. */
    private static final class Cursor {
        private final String text;
        private int at;
        int line = 1;
        String token = "";
        /** The spacing before the token that counts, with each line end as a space. */
        String gap = "";

        Cursor(String text) {
            this.text = text;
        }

        void advance() {
            int lineEnds = 0;
            int indentStart = at;
            for (; at < text.length() && isBlank(text.charAt(at)); at++) {
                if (text.charAt(at) == '\n') {
                    lineEnds++;
                    indentStart = at + 1;
                }
            }
            line += lineEnds;
            gap = " ".repeat(lineEnds) + text.substring(indentStart, at);
            int start = at;
            while (at < text.length() && !isBlank(text.charAt(at))) {
                at++;
            }
            token = text.substring(start, at);
        }

        private static boolean isBlank(char c) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
    }
}
