package workbench.spec;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import kit.Choices;

/** Inputs beside those of a search or a judging. No verdict is given on them. */
public interface SpareInputs {
    /** How many inputs are taken from a generator. */
    int COUNT = 30;

    interface Taker {
        /** Returns whether it wants another input. */
        boolean take(String input) throws IOException, InterruptedException;
    }

    /** This may throw a {@link Fault}. */
    void offer(Taker taker) throws IOException, InterruptedException;

    /** The generator's inputs start small, because a brute force declines large inputs. The remaining fixed cases follow. */
    static SpareInputs of(SpecRunner spec) {
        return taker -> {
            boolean goesOn = true;
            for (int i = 0; goesOn && spec.hasGenerator() && i < COUNT; i++) {
                long room = 2L << (i / 3);
                ChoicePlan plan = new ChoicePlan.Seeded(i, room, room, false);
                goesOn = taker.take(spec.generate(new long[0], plan).input());
            }
            for (int i = 0; goesOn && i < spec.fixedNames().size(); i++) {
                Optional<String> input = spec.comingFixedInput(i);
                goesOn = input.isEmpty() || taker.take(input.get());
            }
        };
    }

    /** There are none unless the generator is a program of its own. */
    static SpareInputs ofProgram(Generator generator) {
        return taker -> {
            Duration budget = generator.spec().budgets.otherParts();
            Choices seeds = Choices.seeded(0);
            boolean goesOn = generator.file().isPresent();
            for (int i = 0; goesOn && i < COUNT; i++) {
                goesOn = taker.take(generator.program().generate(seeds.between(1, Integer.MAX_VALUE), budget));
            }
        };
    }
}
