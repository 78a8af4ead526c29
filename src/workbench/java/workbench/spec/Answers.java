package workbench.spec;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.process.Ending;
import workbench.process.Run;
import workbench.process.Scratch;

/** Finds and runs the brute force that gives the answers to generated inputs. A call may throw a {@link Fault}. */
public final class Answers {
    public static final String ROLE = "the brute force";

    private final Problem problem;
    private final Path solutionFile;
    private final SpecRunner spec;
    private final Optional<Path> file;
    private final Consumer<String> warnings;
    private final Scratch scratch;
    private Optional<PlainProgram> program = Optional.empty();

    /** Takes the {@code chosen} program, or else the Spec's brute force, or else {@code Brute.java}. */
    public Answers(
            Solution solution, SpecRunner spec, Optional<Path> chosen, Consumer<String> warnings, Scratch scratch)
            throws IOException {
        problem = solution.problem();
        solutionFile = solution.file().path();
        this.spec = spec;
        this.warnings = warnings;
        this.scratch = scratch;
        file = chosen.or(() -> usualFile(problem, spec, solutionFile));
        if (chosen.isPresent()) {
            program();
        }
    }

    private static Optional<Path> usualFile(Problem problem, SpecRunner spec, Path solution) {
        return spec.hasBruteForce() ? Optional.empty() : PlainProgram.inFolder(problem, "Brute", solution);
    }

    /** Whether the Main's outputs on generated inputs can be checked. */
    public static boolean existFor(Problem problem, SpecRunner spec) {
        return spec.canCheck()
                || usualFile(problem, spec, problem.source("Main")).isPresent();
    }

    public SpecRunner spec() {
        return spec;
    }

    /** The brute force, if it is a program of its own. */
    public Optional<Path> file() {
        return file;
    }

    /** A {@code Brute.java} that is not used, because the Spec's brute force comes first. */
    public Optional<Path> unusedFile() {
        return PlainProgram.inFolder(problem, "Brute", solutionFile).filter(unused -> file.isEmpty());
    }

    public boolean hasBruteForce() {
        return file.isPresent() || spec.hasBruteForce();
    }

    /** Whether a right output can be told from a wrong output. */
    public boolean canCheck() {
        return file.isPresent() || spec.canCheck();
    }

    /** The brute force's file, for a message. */
    public String shownPath() {
        return helper().shownPath();
    }

    private Helper helper() {
        return new Helper(problem, file.orElse(problem.source("Spec")), ROLE);
    }

    /** Runs the brute force, which must exist. */
    public Run forJudging(String input, Duration budget) throws IOException, InterruptedException {
        return file.isPresent() ? program().runInFreshJvm(input, budget) : spec.bruteForce(input, budget);
    }

    /** Like {@link #forJudging}, but quicker. A program stays in one JVM, where it may behave in another way. */
    public Run forSearching(String input) throws IOException, InterruptedException {
        return file.isPresent()
                ? program().runInWorker(input, spec.budgets)
                : spec.bruteForce(input, spec.budgets.searching());
    }

    /** The error for a run that crashed. */
    public Fault crash(Ending ending) {
        return helper().fault(ending, spec.budgets.judging(), "");
    }

    /** {@code Brute.java} is compiled only when it is needed, so that an unfinished file blocks no stored case. */
    private PlainProgram program() throws IOException {
        if (program.isEmpty()) {
            program = Optional.of(new PlainProgram(problem, file.orElseThrow(), ROLE, warnings, scratch));
        }
        return program.get();
    }
}
