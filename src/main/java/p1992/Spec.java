package p1992;

import java.util.List;
import kit.Choices;
import kit.FixedCase;
import kit.NaiveSheet;
import kit.ProblemSpec;
import kit.Sheets;

/** N = 2^0 to 2^6, digits 0 or 1 with no spaces. */
public final class Spec implements ProblemSpec {
    private static final Sheets SHEETS = new Sheets(2, 0, 1, false);

    @Override
    public String generate(Choices choices) {
        return SHEETS.generate(0, 6, choices);
    }

    @Override
    public List<FixedCase> fixedCases() {
        return SHEETS.fixedCases(0, 6);
    }

    /** Writes out the full tree, then folds four equal digits into one until none are left. */
    @Override
    public String bruteForce(String input) {
        NaiveSheet image = new NaiveSheet(input);
        String tree = fullTree(image, 0, 0, image.side());
        while (tree.contains("(0000)") || tree.contains("(1111)")) {
            tree = tree.replace("(0000)", "0").replace("(1111)", "1");
        }
        return tree + "\n";
    }

    private static String fullTree(NaiveSheet image, int row, int col, int size) {
        if (size == 1) {
            return String.valueOf(image.cell(row, col));
        }
        int half = size / 2;
        return "(" + fullTree(image, row, col, half) + fullTree(image, row, col + half, half)
                + fullTree(image, row + half, col, half) + fullTree(image, row + half, col + half, half) + ")";
    }
}
