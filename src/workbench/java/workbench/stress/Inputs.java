package workbench.stress;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import workbench.judge.Answer;
import workbench.spec.Generator;
import workbench.spec.SpecRunner;

/** Where a search gets its inputs. Any call may throw a {@link Fault}. */
public interface Inputs {
    interface FailureTest {
        boolean fails(String input) throws IOException, InterruptedException;
    }

    /** The generator must exist. */
    static Inputs of(Generator generator, long seed) throws IOException {
        SpecRunner spec = generator.spec();
        return generator.file().isPresent()
                ? new PlainInputs(generator.program(), seed, spec.budgets.otherParts())
                : new GrowingInputs(spec::generate, seed);
    }

    /** Takes the share of the search's budget that is spent, from 0 to 1. */
    String next(double spent) throws IOException, InterruptedException;

    /** Looks for simpler inputs that fail too. The last input that fails the test is the simplest. */
    default void simplify(FailureTest test, Duration budget) throws IOException, InterruptedException {}

    /** Tells what the brute force made of the last input. */
    default void note(Answer.Kind answer) {}

    /** Whether the same seed and number of cases are sure to lead to the last input again. */
    default boolean isRepeatable() {
        return false;
    }

    /** What the inputs so far have left untried, as an addition to the summary. */
    default String remark() {
        return "";
    }

    default Optional<String> warning() {
        return Optional.empty();
    }
}
