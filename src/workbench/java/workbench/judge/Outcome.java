package workbench.judge;

import java.util.Optional;
import workbench.process.Ending;
import workbench.spec.Fault;

/**
 * A verdict and, unless it is AC, the reason in one line.
 *
 * @param gap why there is no verdict
 * @param difference where the answer and the output first differ, if they were compared
 * @param checkerFault how the checker failed
 */
public record Outcome(
        Verdict verdict, Gap gap, String reason, Optional<Lines> difference, Optional<Fault> checkerFault) {
    public static final Outcome ACCEPTED = new Outcome(Verdict.AC, "");
    public static final Outcome NO_ANSWER = unchecked(Gap.NO_ANSWER, "", Optional.empty());
    static final Outcome CHECKER_GAVE_UP = unchecked(
            Gap.CHECKER_GAVE_UP, ": there is no answer, and the checker ran out of time or memory", Optional.empty());

    enum Gap {
        NONE,
        NO_ANSWER,
        CHECKER_GAVE_UP,
        CHECKER_FAILED
    }

    /** A line number in the answer and a line number in the output. Both start at 1. */
    public record Lines(int expected, int actual) {}

    public Outcome(Verdict verdict, String reason) {
        this(verdict, Gap.NONE, reason, Optional.empty(), Optional.empty());
    }

    Outcome(Verdict verdict, String reason, Lines difference) {
        this(verdict, Gap.NONE, reason, Optional.of(difference), Optional.empty());
    }

    /** Takes what a checker has said. */
    static Outcome rejected(String reason) {
        return new Outcome(Verdict.WA, Visible.text(reason.strip().replaceAll("\\R", "; ")));
    }

    /** A checker usually crashes because it reads a number that the output does not have. */
    static Outcome checkerFailed(Fault fault) {
        Outcome failed = unchecked(Gap.CHECKER_FAILED, ": the checker failed", Optional.of(fault));
        return fault.ending == Ending.Kind.CRASHED
                ? failed.withRemark("the solution's output may be too short or malformed")
                : failed;
    }

    static Outcome noAnswer(String cause) {
        return unchecked(Gap.NO_ANSWER, ": " + cause, Optional.empty());
    }

    private static Outcome unchecked(Gap gap, String ending, Optional<Fault> fault) {
        return new Outcome(Verdict.UNCHECKED, gap, "answer not checked" + ending, Optional.empty(), fault);
    }

    /** A checker usually fails on an output that it did not expect, so that output needs a look too. */
    public boolean needsExplaining() {
        return verdict.isFailure() || checkerFault.isPresent();
    }

    /** A stored input with no answer may be one that the checker was not written for, so its crash blocks nothing. */
    Outcome withCheckerFaultAsRemark() {
        return checkerFault
                .map(fault -> new Outcome(verdict, gap, reason, difference, Optional.empty())
                        .withRemark(Visible.text(fault.getMessage())))
                .orElse(this);
    }

    Outcome withRemark(String remark) {
        return new Outcome(verdict, gap, reason + "; " + remark, difference, checkerFault);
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
