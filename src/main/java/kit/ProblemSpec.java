package kit;

import java.util.List;
import java.util.Optional;

/**
 * What a problem setter knows: the legal inputs and their answers. A problem's class {@code Spec} implements it, and
 * never calls the code that it checks. A method that only throws {@link UnsupportedOperationException} counts as not
 * written.
 */
public interface ProblemSpec {
    /**
     * A legal input. Take every decision from {@code choices}. A failing input shrinks by getting smaller numbers from
     * it, so let a small number mean a short or plain input.
     */
    String generate(Choices choices);

    /**
     * A right output for {@code input}, found in the plainest way. To decline an input that is too large, throw
     * {@link UnsupportedOperationException}.
     */
    String bruteForce(String input);

    /** The inputs that every judged solution must pass: the smallest, the largest and the hard shapes. */
    default List<FixedCase> fixedCases() {
        return List.of(
                new FixedCase("smallest", () -> generate(Choices.smallest())),
                new FixedCase("random", () -> generate(Choices.seeded(1))),
                new FixedCase("largest", () -> generate(Choices.largest(2))));
    }

    /** For a problem with several right answers: it replaces comparing outputs, and makes a brute force optional. */
    default Optional<Checker> checker() {
        return Optional.empty();
    }
}
