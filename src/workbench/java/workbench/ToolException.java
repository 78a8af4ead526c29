package workbench;

/** A usage or tool error, as opposed to a verdict on a solution. The message is one line for the user. */
public class ToolException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ToolException(String message) {
        super(message);
    }

    public ToolException(String message, Throwable cause) {
        super(message, cause);
    }
}
