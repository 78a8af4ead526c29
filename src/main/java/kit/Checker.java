package kit;

import java.util.Optional;

/** Judges an output of a problem that has several right answers. */
@FunctionalInterface
public interface Checker {
    /**
     * Why {@code actual} is wrong for {@code input}, or nothing if it is right. {@code expected} is one right output,
     * or empty if there is no brute force. Where no answer is known, {@code expected} is {@code actual}.
     */
    Optional<String> fault(String input, String expected, String actual);
}
