package workbench.judge;

/** The judge's verdict codes. {@code docs/workbench.md} spells them out. */
public enum Verdict {
    AC,
    WA,
    PE,
    TLE,
    MLE,
    OLE,
    RE,
    CE,
    /** No verdict: the run kept to its limits, but its answer could not be checked. */
    UNCHECKED;

    public boolean isFailure() {
        return this != AC && this != UNCHECKED;
    }
}
