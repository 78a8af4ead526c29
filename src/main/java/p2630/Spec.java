package p2630;

import java.util.List;
import kit.Choices;
import kit.FixedCase;
import kit.NaiveSheet;
import kit.ProblemSpec;
import kit.Sheets;

/** N = 2^1 to 2^7, cells 0 or 1. */
public final class Spec implements ProblemSpec {
    private static final Sheets SHEETS = new Sheets(2, 0, 1, true);

    @Override
    public String generate(Choices choices) {
        return SHEETS.generate(1, 7, choices);
    }

    @Override
    public List<FixedCase> fixedCases() {
        return SHEETS.fixedCases(1, 7);
    }

    @Override
    public String bruteForce(String input) {
        return new NaiveSheet(input).countPieces(2, 0, 1);
    }
}
