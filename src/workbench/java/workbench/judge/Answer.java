package workbench.judge;

import java.util.Optional;

/**
 * What is known of the right output for a generated input.
 *
 * @param expected "" if there is only a checker, and nothing if there is no answer
 */
public record Answer(Kind kind, Optional<String> expected) {
    public enum Kind {
        GIVEN("the brute force answered"),
        LEFT_TO_THE_CHECKER("only the checker can tell"),
        NO_BRUTE_FORCE("the Spec has no brute force or checker"),
        GAVE_UP("the brute force ran out of time or memory, or its stack overflowed"),
        DECLINED("the brute force declined the input"),
        /** The silence of a brute force that is not written yet. Any other silence is an answer. */
        UNWRITTEN("the brute force printed nothing, and seems to be unfinished");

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
        return expected.isEmpty() && kind != Kind.NO_BRUTE_FORCE;
    }

    /** Whether the brute force has answered with nothing but white space. */
    public boolean isEmptyOutput() {
        return kind == Kind.GIVEN && expected.orElseThrow().isBlank();
    }
}
