package workbench.judge;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Pattern;
import workbench.problem.Settings.Matching;

/** Compares an output with the answer, a token at a time. */
final class Comparison {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d{1,8}+)?");

    /** A longer number is compared as a double, since reading it exactly takes quadratic time. */
    private static final int MAX_EXACT_LENGTH = 1000;

    private static final MathContext PRECISION = new MathContext(2 * MAX_EXACT_LENGTH);
    private static final int SHOWN = 40;

    private Comparison() {}

    static Outcome compare(String expected, String actual, Matching matching) {
        Cursor want = new Cursor(expected);
        Cursor got = new Cursor(actual);
        Outcome outcome = Outcome.ACCEPTED;
        while (true) {
            want.advance();
            got.advance();
            if (!matches(want.token, got.token, matching)) {
                int from = firstShown(want.token, got.token);
                String place = "line " + got.line + (from > 0 ? ", from character " + (from + 1) + " of a token" : "");
                return new Outcome(
                        Verdict.WA,
                        place + ": expected " + show(want.token, from) + ", found " + show(got.token, from),
                        new Outcome.Lines(want.line, got.line));
            }
            if (want.token.isEmpty()) {
                return outcome;
            }
            if (matching.strictSpacing() && outcome.accepted() && !want.gap.equals(got.gap)) {
                outcome = spacing(want, got);
            }
        }
    }

    /** One space counts as one line end, and one extra space at the end of a line is forgiven. */
    private static Outcome spacing(Cursor want, Cursor got) {
        String[] wanted = want.gapByLine();
        String[] found = got.gapByLine();
        int last = found.length - 1;
        for (int i = 0; i < last; i++) {
            String allowed = (i < wanted.length - 1 ? wanted[i] : "") + " ";
            if (!allowed.startsWith(found[i]) && !" ".repeat(allowed.length()).startsWith(found[i])) {
                int line = got.line - last + i;
                String kind =
                        found[i].replace(" ", "").isEmpty() ? " trailing spaces" : " trailing blanks, not all spaces";
                return new Outcome(
                        Verdict.PE,
                        "line " + line + ": " + found[i].length() + kind + "; only one extra space is forgiven",
                        new Outcome.Lines(Math.min(want.line, want.line - wanted.length + 1 + i), line));
            }
        }
        if ((" ".repeat(wanted.length - 1) + wanted[wanted.length - 1]).equals(" ".repeat(last) + found[last])) {
            return Outcome.ACCEPTED;
        }
        return new Outcome(
                Verdict.PE,
                "line " + got.line + ": wrong spacing before " + show(got.token, 0),
                new Outcome.Lines(want.line, got.line));
    }

    static boolean matches(String expected, String actual, Matching matching) {
        return (matching.ignoreCase() ? expected.equalsIgnoreCase(actual) : expected.equals(actual))
                || matching.tolerance()
                        .filter(tolerance -> isClose(expected, actual, tolerance))
                        .isPresent();
    }

    /** Within the tolerance, absolute or relative. In decimal, since doubles would decide the boundary by chance. */
    static boolean isClose(String expected, String actual, BigDecimal tolerance) {
        Optional<BigDecimal> want = number(expected);
        Optional<BigDecimal> got = number(actual);
        if (want.isEmpty() || got.isEmpty()) {
            return false;
        }
        BigDecimal error = want.get().subtract(got.get(), PRECISION).abs();
        return error.compareTo(tolerance.multiply(want.get().abs().max(BigDecimal.ONE))) <= 0;
    }

    private static Optional<BigDecimal> number(String token) {
        if (!DECIMAL.matcher(token).matches()) {
            return Optional.empty();
        }
        return token.length() <= MAX_EXACT_LENGTH
                ? Optional.of(new BigDecimal(token))
                : Optional.of(Double.parseDouble(token))
                        .filter(Double::isFinite)
                        .map(BigDecimal::valueOf);
    }

    /** Where to start showing two long tokens, so that their difference is in view. */
    private static int firstShown(String expected, String actual) {
        int same = Visible.commonPrefix(expected, actual);
        return same < SHOWN ? 0 : same - SHOWN / 2;
    }

    private static String show(String token, int from) {
        if (token.isEmpty()) {
            return "the end of the output";
        }
        String part = token.substring(from, Math.min(token.length(), from + SHOWN));
        return '"' + Visible.text(part) + (token.length() > from + SHOWN ? "...\"" : "\"");
    }
}
