package p1780;

import java.util.List;
import kit.Choices;
import kit.FixedCase;
import kit.NaiveSheet;
import kit.ProblemSpec;
import kit.Sheets;

/** N = 3^0 to 3^7, cells -1, 0 or 1. */
public final class Spec implements ProblemSpec {
    private static final Sheets SHEETS = new Sheets(3, -1, 1, true);

    @Override
    public String generate(Choices choices) {
        return SHEETS.generate(0, 7, choices);
    }

    @Override
    public List<FixedCase> fixedCases() {
        return SHEETS.fixedCases(0, 7);
    }

    @Override
    public String bruteForce(String input) {
        return new NaiveSheet(input).countPieces(3, -1, 1);
    }
}
