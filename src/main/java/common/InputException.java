package common;

/** Input that breaks a problem's format. The message is one line that names the cause and the place. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Reports {@code cause}, such as "line 2, column 1: expected N, found the end of the input". */
    public InputException(String cause) {
        super("bad input: " + cause);
    }

    /** Prints the message to standard error and ends the program with exit code 2. */
    public void exit() {
        System.err.println(getMessage());
        System.exit(2);
    }
}
