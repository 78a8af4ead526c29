package workbench.judge;

/** A verdict and, unless it is AC, the reason. */
public record Outcome(Verdict verdict, String reason) {
    static final Outcome ACCEPTED = new Outcome(Verdict.AC, "");

    public boolean accepted() {
        return verdict == Verdict.AC;
    }
}
