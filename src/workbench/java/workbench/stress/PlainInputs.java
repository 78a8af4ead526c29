package workbench.stress;

import java.io.IOException;
import java.time.Duration;
import kit.Choices;
import workbench.spec.PlainProgram;

/** The inputs that a plain generator prints. */
public final class PlainInputs implements Inputs {
    private static final int MAX_FURTHER_INPUTS = 1000;

    private final PlainProgram generator;
    private final Duration budget;
    private final Choices random;
    private int lastLength;

    /** The budget is for one input. */
    public PlainInputs(PlainProgram generator, long seed, Duration budget) {
        this.generator = generator;
        this.budget = budget;
        random = Choices.seeded(seed);
    }

    /** The seeds fit an int and are far apart, because {@code Random} starts alike for seeds that are near. */
    @Override
    public String next(double spent) throws IOException, InterruptedException {
        String input = generator.generate(random.between(1, Integer.MAX_VALUE), budget);
        lastLength = input.length();
        return input;
    }

    /** A plain generator cannot make an input smaller, so this tries more seeds to find a shorter input. */
    @Override
    public void simplify(FailureTest test, Duration time) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + time.toNanos() / 3;
        int shortest = lastLength;
        for (int i = 0; i < MAX_FURTHER_INPUTS && System.nanoTime() - deadline < 0; i++) {
            String input = next(1);
            if (input.length() < shortest && test.fails(input)) {
                shortest = input.length();
            }
        }
    }
}
