package workbench.stress;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbench.compile.Executable;
import workbench.judge.StackTrace;
import workbench.problem.Problem;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.spec.Fault;
import workbench.spec.SpecRunner;

/** Any Java program in the place of a Spec's generator or brute force. What goes wrong in it is a {@link Fault}. */
public final class PlainProgram {
    private final String role;
    private final String shownPath;
    private final Pattern ownFrame;
    private final Program program;
    private final Worker worker;

    /** {@code role} is what an error message calls the program. */
    public PlainProgram(Problem problem, Path file, String role, Consumer<String> warnings, Scratch scratch)
            throws IOException {
        this.role = role;
        shownPath = problem.repository().show(file.toAbsolutePath());
        ownFrame = Pattern.compile("\\(" + Pattern.quote(String.valueOf(file.getFileName())) + "(:\\d+)\\)");
        Executable executable = Executable.ofHelper(problem, file, role);
        // The program gets a Spec's stack, and ONLINE_JUDGE, which may decide where it reads its input.
        List<String> flags = Stream.concat(Stream.of(SpecRunner.STACK), problem.settings().marks().stream())
                .toList();
        program = executable.program(flags, scratch);
        worker =
                new Worker(executable.classes(), program, advice -> warnings.accept(shownPath + " " + advice), scratch);
    }

    /** What it prints as a brute force, or nothing if it runs out of time or memory. */
    Optional<String> answer(String input, Duration budget) throws IOException, InterruptedException {
        return output(worker.run(input, budget, true), budget);
    }

    Optional<String> answerInFreshJvm(String input, Duration budget) throws IOException, InterruptedException {
        return output(Runner.run(program, input, Limits.ofTime(budget)), budget);
    }

    /** What it prints as a generator. */
    String generate(int seed, Duration budget) throws IOException, InterruptedException {
        Run run = worker.run("", budget, true, String.valueOf(seed));
        if (failed(run) || run.output().isEmpty()) {
            throw fault(run, budget, ", with the argument " + seed);
        }
        return run.output();
    }

    private Optional<String> output(Run run, Duration budget) {
        if (run.ending() == Run.Ending.OVER_TIME || run.ranOutOfMemory()) {
            return Optional.empty();
        } else if (failed(run)) {
            throw fault(run, budget, "");
        }
        return Optional.of(run.output());
    }

    private static boolean failed(Run run) {
        return run.ending() != Run.Ending.EXITED || run.hasCrashed();
    }

    private Fault fault(Run run, Duration budget, String given) {
        String line = ownFrame.matcher(run.errors())
                .results()
                .map(frame -> frame.group(1))
                .findFirst()
                .orElse("");
        String what = switch (run.ending()) {
            case OVER_TIME -> "did not end in " + budget.toMillis() + " ms";
            case OVER_MEMORY -> "ran out of memory";
            case OVER_OUTPUT -> "printed too much";
            case EXITED -> run.exitCode() != 0 ? "exited with " + run.exitCode() : "printed nothing";
        };
        what = StackTrace.find(run.errors(), "")
                .map(trace -> "threw " + trace.exception())
                .orElse(what);
        return new Fault(run.ending(), shownPath + line + ": " + role + " " + what + given);
    }
}
