package workbench.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import workbench.problem.Key;
import workbench.problem.Settings.Matching;

/** What may cure a wrong answer that is nearly right. */
public final class Hint {
    private static final Pattern FRACTION = Pattern.compile("\\.\\d|\\d[eE][-+]?\\d");
    private static final Pattern EXPONENT = Pattern.compile("\\d[eE][-+]?\\d");
    private static final int FINEST_POWER = -9;
    private static final int WIDEST_POWER = -3;

    private Hint() {}

    /** A tolerance would accept an exponent here, but the judge may not. So the advice on exponents comes first. */
    public static Optional<String> of(String expected, String actual, Matching matching) {
        if (hasNeedlessExponent(expected, actual, matching)) {
            return Optional.of(
                    "The output has a number with an exponent, which a judge may reject. Print that number with"
                            + " printf, as in System.out.printf(\"%.9f\", x), and with as many decimals as the statement asks for.");
        }
        return settings(expected, actual, matching)
                .map(keys ->
                        "This case would pass with " + keys + " in problem.properties, if the statement allows that.");
    }

    private static boolean hasNeedlessExponent(String expected, String actual, Matching matching) {
        Cursor want = new Cursor(expected);
        Cursor got = new Cursor(actual);
        do {
            want.advance();
            got.advance();
            if (hasExponent(got.token) && !Comparison.matches(want.token, got.token, matching)) {
                // Where the answer has an exponent too, a small difference is a matter of precision.
                return Comparison.isClose(
                        want.token, got.token, hasExponent(want.token) ? BigDecimal.ZERO : tenToThe(WIDEST_POWER));
            }
        } while (!got.token.isEmpty());
        return false;
    }

    private static boolean hasExponent(String token) {
        return EXPONENT.matcher(token).find();
    }

    /** The settings that would accept an output that differs only in letter case, or a little in value. */
    static Optional<String> settings(String expected, String actual, Matching matching) {
        List<Optional<BigDecimal>> tolerances = new ArrayList<>(List.of(matching.tolerance()));
        // Whole numbers that differ are wrong, however large they are.
        if (FRACTION.matcher(expected).find() || FRACTION.matcher(actual).find()) {
            for (int power = FINEST_POWER; power <= WIDEST_POWER; power++) {
                tolerances.add(Optional.of(tenToThe(power)));
            }
        }
        for (boolean ignoreCase : matching.ignoreCase() ? List.of(true) : List.of(false, true)) {
            for (Optional<BigDecimal> tolerance : tolerances) {
                if (Comparison.compare(expected, actual, new Matching(matching.strictSpacing(), ignoreCase, tolerance))
                        .accepted()) {
                    List<String> keys = new ArrayList<>();
                    if (ignoreCase != matching.ignoreCase()) {
                        keys.add(Key.IGNORE_CASE + "=true");
                    }
                    if (!tolerance.equals(matching.tolerance())) {
                        keys.add(Key.TOLERANCE + "=1e-" + tolerance.get().scale());
                    }
                    return Optional.of(String.join(" and ", keys));
                }
            }
        }
        return Optional.empty();
    }

    private static BigDecimal tenToThe(int power) {
        return BigDecimal.ONE.scaleByPowerOfTen(power);
    }
}
