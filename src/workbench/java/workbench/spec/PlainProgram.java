package workbench.spec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbench.compile.Executable;
import workbench.problem.Problem;
import workbench.problem.SourceText;
import workbench.process.Ending;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.process.StackTrace;
import workbench.worker.Worker;

/** Any Java program in the place of a Spec's generator or brute force. What goes wrong in it is a {@link Fault}. */
public final class PlainProgram {
    private final String role;
    private final String shownPath;
    private final String ownPath;
    private final Program program;
    private final Worker worker;
    private final boolean mayPrintInHook;

    /** {@code role} is what an error message calls the program. */
    public PlainProgram(Problem problem, Path file, String role, Consumer<String> warnings, Scratch scratch)
            throws IOException {
        this.role = role;
        shownPath = problem.repository().show(file.toAbsolutePath());
        ownPath = file.getFileName() + ":";
        Executable executable = Executable.ofHelper(problem, file, role);
        // The program gets a Spec's stack, and ONLINE_JUDGE, which may decide where it reads its input.
        List<String> flags = Stream.concat(Stream.of(SpecRunner.STACK), problem.settings().marks().stream())
                .toList();
        program = executable.program(flags, scratch);
        mayPrintInHook = executable.classes().mentions("addShutdownHook");
        worker =
                new Worker(executable.classes(), program, advice -> warnings.accept(shownPath + " " + advice), scratch);
    }

    /** A program in the problem's folder. It is never the solution, because a program always agrees with itself. */
    public static Optional<Path> inFolder(Problem problem, String className, Path solution) {
        return Optional.of(problem.source(className))
                .filter(file -> Files.isRegularFile(file)
                        && SourceText.mayHaveMain(file)
                        && !file.equals(solution.normalize()));
    }

    Run runInFreshJvm(String input, Duration budget) throws IOException, InterruptedException {
        return Runner.run(program, input, Limits.ofTime(budget));
    }

    /** The worker runs no shutdown hook, so only a new JVM shows that a program with a hook is silent. */
    Run runInWorker(String input, TimeBudgets budgets) throws IOException, InterruptedException {
        Run run = worker.run(input, budgets.searching(), true);
        return mayPrintInHook
                        && run.ending().looksFinishedToAJudge()
                        && run.output().isBlank()
                ? runInFreshJvm(input, budgets.judging())
                : run;
    }

    /** What it prints as a generator. */
    public String generate(int seed, Duration budget) throws IOException, InterruptedException {
        Run run = worker.run("", budget, true, String.valueOf(seed));
        if (!run.ending().isFinished() || run.output().isEmpty()) {
            throw fault(run.ending(), budget, ", with the argument " + seed);
        }
        return run.output();
    }

    /** {@code given} ends the message. */
    Fault fault(Ending ending, Duration budget, String given) {
        String what = switch (ending.kind()) {
            case FINISHED -> "printed nothing";
            case CRASHED -> ending.exitCode() != 0 ? "exited with " + ending.exitCode() : "crashed in a thread";
            case OVER_TIME -> "did not end in " + budget.toMillis() + " ms";
            case OVER_MEMORY -> "ran out of memory";
            case OVER_OUTPUT -> "printed too much";
        };
        Optional<StackTrace> trace = ending.trace();
        String line = trace.flatMap(found -> found.ownPlace(ownPath))
                .map(place -> place.substring(place.lastIndexOf(':')))
                .orElse("");
        what = trace.map(found -> "threw " + found.exception()).orElse(what);
        return new Fault(
                ending.kind(),
                shownPath + line + ": " + role + " " + what + given,
                trace.map(found -> found.shortened(ownPath)).orElse(List.of()));
    }
}
