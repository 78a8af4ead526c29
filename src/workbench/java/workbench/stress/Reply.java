package workbench.stress;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A worker's line about one case.
 *
 * @param succeeded whether a JVM would have exited with 0
 * @param spoiled whether a thread is left running, so that the worker must not be used again
 */
record Reply(boolean succeeded, boolean spoiled, boolean threadCrashed) {
    /** Sent once before the first case. */
    static final Reply READY = new Reply(true, false, false);

    static final Reply DIED = new Reply(false, true, false);

    private static final Pattern LINE = Pattern.compile("reply (true|false) (true|false) (true|false)");

    static Optional<Reply> parse(String line) {
        return Optional.of(LINE.matcher(line))
                .filter(Matcher::matches)
                .map(flags -> new Reply(
                        Boolean.parseBoolean(flags.group(1)),
                        Boolean.parseBoolean(flags.group(2)),
                        Boolean.parseBoolean(flags.group(3))));
    }

    @Override
    public String toString() {
        return "reply " + succeeded + " " + spoiled + " " + threadCrashed;
    }
}
