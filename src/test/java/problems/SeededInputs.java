package problems;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import workbench.judge.Answer;
import workbench.spec.SpecRunner;
import workbench.stress.Budget;
import workbench.stress.GrowingInputs;
import workbench.stress.Inputs;
import workbench.stress.Stress;

/** A Spec's first inputs for a fixed seed. Many small inputs are alike, so an input that comes again is left out. */
final class SeededInputs implements Inputs, Budget {
    private static final int COUNT = 300;

    private final Inputs all;
    private final Set<Long> seen = new HashSet<>();
    private int drawn;

    SeededInputs(SpecRunner spec) {
        all = new GrowingInputs(spec::generate, 1);
    }

    @Override
    public double spent(long done) {
        return drawn / (double) COUNT;
    }

    @Override
    public String next(double spent) throws IOException, InterruptedException {
        String input;
        do {
            input = all.next(drawn++ / (double) COUNT);
        } while (!seen.add(Stress.fingerprint(input)) && drawn < COUNT);
        return input;
    }

    @Override
    public void simplify(FailureTest test, Duration budget) throws IOException, InterruptedException {
        all.simplify(test, budget);
    }

    @Override
    public void note(Answer.Kind answer) {
        all.note(answer);
    }
}
