package workbench.cli;

/** The exit codes, from best to worst. */
final class Exit {
    static final int SUCCESS = 0;
    static final int VERDICT = 1;
    static final int ERROR = 2;

    private Exit() {}
}
