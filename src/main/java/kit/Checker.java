package kit;

import java.util.Optional;

/** Judges an output of a problem that has several right answers. */
@FunctionalInterface
public interface Checker {
    /**
     * Why {@code actual} is wrong for {@code input}, or nothing if it is right. {@code expected} is one right output,
     * or empty if the Spec has no brute force.
     */
    Optional<String> fault(String input, String expected, String actual);
}
