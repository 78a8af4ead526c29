package workbench.stress;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import workbench.judge.Answer;
import workbench.spec.Generator;
import workbench.spec.PlainProgram;
import workbench.spec.SpecRunner;

/** Where a search gets its inputs. Any call may throw a {@link Fault}. */
public interface Inputs {
    interface Trial {
        boolean fails(String input) throws IOException, InterruptedException;
    }

    /** The generator must exist. */
    static Inputs of(Generator generator, long seed) throws IOException {
        SpecRunner spec = generator.spec();
        Optional<PlainProgram> program = generator.program();
        return program.isPresent()
                ? new PlainInputs(program.get(), seed, spec.budgets.otherParts())
                : new GrowingInputs(spec::generate, seed);
    }

    /** Takes the share of the search's budget that is spent, from 0 to 1. */
    String next(double spent) throws IOException, InterruptedException;

    /** Looks for simpler inputs that fail too. The last input that fails the trial is the simplest. */
    default void simplify(Trial trial, Duration budget) throws IOException, InterruptedException {}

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
