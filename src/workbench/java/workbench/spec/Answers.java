package workbench.spec;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import workbench.compile.Solution;
import workbench.process.Run;
import workbench.process.Scratch;

/** Runs the brute force that gives the answers to generated inputs. A call may throw a {@link Fault}. */
public final class Answers extends Helper {
    public static final String ROLE = "the brute force";

    /** A {@code chosen} program is compiled at once. */
    public Answers(
            Solution solution, SpecRunner spec, Optional<Path> chosen, Consumer<String> warnings, Scratch scratch)
            throws IOException {
        super(new Names(ROLE, "bruteForce", "Brute"), solution, spec, chosen, warnings, scratch);
        if (chosen.isPresent()) {
            program();
        }
    }

    /** Whether a right output can be told from a wrong output. */
    public boolean canCheck() {
        return exists() || spec().checker().isPresent();
    }

    /** Runs the brute force, which must exist. */
    public Run forJudging(String input, Duration budget) throws IOException, InterruptedException {
        return file().isPresent() ? program().runInFreshJvm(input, budget) : spec().bruteForce(input, budget);
    }

    /** Like {@link #forJudging}, but quicker. A program stays in one JVM, where it may behave in another way. */
    public Run forSearching(String input) throws IOException, InterruptedException {
        return file().isPresent()
                ? program().runInWorker(input, spec().budgets)
                : spec().bruteForce(input, spec().budgets.searching());
    }
}
