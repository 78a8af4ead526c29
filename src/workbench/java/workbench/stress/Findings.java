package workbench.stress;

import java.util.Optional;
import workbench.ToolException;
import workbench.judge.Result;

/**
 * How a search ended.
 *
 * @param cases how many were generated, the skipped ones and the first that failed included
 * @param skipped how many the brute force could not answer
 * @param different how many of the other inputs differ
 * @param longest the length of the longest of those inputs
 * @param printing how many of the brute force's answers were not empty
 * @param empty how many of its answers were empty
 * @param crash a case that passed though the solution crashed
 * @param error the brute force is wrong, a helper was too slow or failed on the counterexample, or a fault ended the shrinking
 */
public record Findings(
        long cases,
        long skipped,
        long different,
        int longest,
        long printing,
        long empty,
        Optional<Result> counterexample,
        Optional<Result> crash,
        Optional<ToolException> error) {
    /** Fewer cases than this may all have the same input, or an empty answer, by chance. */
    private static final int TOO_MANY_ALIKE = 10;

    public boolean ranNothing() {
        return skipped == cases;
    }

    public long ran() {
        return cases - skipped;
    }

    public boolean hadOnlyOneInput() {
        return cases >= TOO_MANY_ALIKE && different == 1;
    }

    /** One input that the user has given does not count. */
    public boolean skippedNineInTen() {
        return skipped > 1 && 10 * skipped >= 9 * cases;
    }

    /** Two programs that hide a crash agree on every input. */
    public boolean hadOnlyEmptyAnswers() {
        return empty >= TOO_MANY_ALIKE && printing == 0;
    }
}
