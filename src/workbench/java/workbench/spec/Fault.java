package workbench.spec;

import workbench.ToolException;
import workbench.process.Run.Ending;

/** A Spec or a Figure failed. That is never a verdict on the solution. The message starts with its file and line. */
public final class Fault extends ToolException {
    private static final long serialVersionUID = 1L;

    public final Ending ending;

    public Fault(Ending ending, String message) {
        super(message);
        this.ending = ending;
    }

    /** The error for the user, who is also told {@code where} it happened. */
    public ToolException on(String where) {
        return new ToolException(getMessage() + ", on " + where, this);
    }
}
