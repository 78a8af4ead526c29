package workbench.spec;

import java.util.List;
import workbench.ToolException;
import workbench.process.Ending;

/** Code that helps a solution failed, such as a Spec. That is never a verdict. The message starts with its place. */
public final class Fault extends ToolException {
    private static final long serialVersionUID = 1L;

    public final Ending.Kind ending;

    public Fault(Ending.Kind ending, String message) {
        this(ending, message, List.of());
    }

    public Fault(Ending.Kind ending, String message, List<String> trace) {
        super(message, trace);
        this.ending = ending;
    }

    /** The error for the user, who is also told {@code where} it happened. */
    public ToolException on(String where) {
        return new ToolException(getMessage() + ", on " + where, trace());
    }
}
