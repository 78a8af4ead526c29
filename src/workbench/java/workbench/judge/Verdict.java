package workbench.judge;

/** The judge's verdict codes. */
public enum Verdict {
    /** Accepted. */
    AC,
    /** Wrong answer. */
    WA,
    /** Presentation error: the right tokens with the wrong spacing. */
    PE,
    /** Time limit exceeded. */
    TLE,
    /** Memory limit exceeded. */
    MLE,
    /** Output limit exceeded. */
    OLE,
    /** Runtime error: a non-zero exit. */
    RE,
    /** Compile error. */
    CE,
    /** No verdict: the run kept to its limits, but its answer could not be checked. */
    UNCHECKED;

    public boolean isFailure() {
        return this != AC && this != UNCHECKED;
    }
}
