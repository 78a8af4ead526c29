package workbench.judge;

import java.util.Optional;

/**
 * What is known of the right output for a generated input.
 *
 * @param expected "" if there is only a checker, and nothing if no output can be checked
 */
public record Answer(Kind kind, Optional<String> expected) {
    public enum Kind {
        GIVEN("the brute force answered"),
        LEFT_TO_THE_CHECKER("only the checker can tell"),
        NO_BRUTE_FORCE("the Spec has no brute force or checker"),
        GAVE_UP("the brute force ran out of time or memory, or its stack overflowed"),
        /** The way to decline an input. */
        SILENT("the brute force printed nothing");

        final String description;

        Kind(String description) {
            this.description = description;
        }
    }

    static Answer none(Kind kind) {
        return new Answer(kind, Optional.empty());
    }

    /** Whether there is a brute force, but it has not answered. */
    public boolean isMissing() {
        return kind == Kind.GAVE_UP || kind == Kind.SILENT;
    }
}
