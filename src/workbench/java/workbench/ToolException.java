package workbench;

import java.util.List;

/** A usage or tool error, as opposed to a verdict on a solution. The message is one line for the user. */
public class ToolException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> trace;

    public ToolException(String message) {
        this(message, List.of());
    }

    public ToolException(String message, Throwable cause) {
        this(message);
        initCause(cause);
    }

    public ToolException(String message, List<String> trace) {
        super(message);
        this.trace = trace;
    }

    /** Lines to show under the message, such as the stack trace of a user's program. Most errors have none. */
    public List<String> trace() {
        return trace;
    }
}
