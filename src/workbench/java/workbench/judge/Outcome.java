package workbench.judge;

import java.util.Optional;
import workbench.process.Ending;
import workbench.spec.Fault;

/**
 * A verdict and, unless it is AC, the reason in one line.
 *
 * @param difference where the answer and the output first differ, if they were compared
 * @param checkerFault why the checker gave no verdict
 */
public record Outcome(Verdict verdict, String reason, Optional<Lines> difference, Optional<Fault> checkerFault) {
    public static final Outcome ACCEPTED = new Outcome(Verdict.AC, "");
    public static final Outcome UNCHECKED = new Outcome(Verdict.UNCHECKED, "answer not checked");

    /** A line number in the answer and a line number in the output. Both start at 1. */
    public record Lines(int expected, int actual) {}

    public Outcome(Verdict verdict, String reason) {
        this(verdict, reason, Optional.empty(), Optional.empty());
    }

    Outcome(Verdict verdict, String reason, Lines difference) {
        this(verdict, reason, Optional.of(difference), Optional.empty());
    }

    /** Takes what a checker has said. */
    static Outcome rejected(String reason) {
        return new Outcome(Verdict.WA, Visible.text(reason.strip().replaceAll("\\R", "; ")));
    }

    /** A checker usually crashes because it reads a number that the output does not have. */
    static Outcome checkerFailed(Fault fault) {
        Outcome failed = new Outcome(
                Verdict.UNCHECKED, UNCHECKED.reason + ": the checker failed", Optional.empty(), Optional.of(fault));
        return fault.ending == Ending.Kind.CRASHED
                ? failed.withRemark("the solution's output may be too short or malformed")
                : failed;
    }

    static Outcome unchecked(String cause) {
        return new Outcome(Verdict.UNCHECKED, UNCHECKED.reason + ": " + cause);
    }

    /** A checker usually fails on an output that it did not expect, so that output needs a look too. */
    public boolean needsExplaining() {
        return verdict.isFailure() || checkerFault.isPresent();
    }

    /** A stored input with no answer may be one that the checker was not written for, so its crash blocks nothing. */
    Outcome withCheckerFaultAsRemark() {
        return checkerFault
                .map(fault -> new Outcome(verdict, reason).withRemark(Visible.text(fault.getMessage())))
                .orElse(this);
    }

    Outcome withRemark(String remark) {
        return new Outcome(verdict, reason + "; " + remark, difference, checkerFault);
    }

    public boolean accepted() {
        return verdict == Verdict.AC;
    }

    public void throwCheckerFault() {
        if (checkerFault.isPresent()) {
            throw checkerFault.get();
        }
    }
}
