package workbench.judge;

import java.util.Optional;

/**
 * A verdict and, unless it is AC, the reason in one line.
 *
 * @param difference where the answer and the output first differ, if they were compared
 */
public record Outcome(Verdict verdict, String reason, Optional<Lines> difference) {
    static final Outcome ACCEPTED = new Outcome(Verdict.AC, "");

    /** A line of each, from 1. */
    public record Lines(int expected, int actual) {}

    public Outcome(Verdict verdict, String reason) {
        this(verdict, reason, Optional.empty());
    }

    public boolean accepted() {
        return verdict == Verdict.AC;
    }
}
