package workbench.companion;

import workbench.ToolException;

/** A Spec or a Figure failed. That is never a verdict on the solution. The message starts with its file and line. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        THREW,
        EXITED,
        OUT_OF_TIME,
        OUT_OF_MEMORY
    }

    private final Kind kind;

    Fault(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** The error for the user, who is also told {@code where} it happened. */
    public ToolException on(String where) {
        return new ToolException(getMessage() + ", on " + where, this);
    }
}
