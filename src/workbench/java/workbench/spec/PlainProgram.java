package workbench.spec;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbench.compile.Executable;
import workbench.problem.Problem;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.worker.Worker;

/** Any Java program in the place of a Spec's generator or brute force. What goes wrong in it is a {@link Fault}. */
public final class PlainProgram {
    private final Helper helper;
    private final Program program;
    private final Worker worker;
    private final boolean mayPrintInHook;

    PlainProgram(Helper helper, Consumer<String> warnings, Scratch scratch) throws IOException {
        this.helper = helper;
        Problem problem = helper.problem;
        Executable executable = Executable.ofHelper(problem, helper.file().orElseThrow(), helper.names.role());
        // The program gets a Spec's stack, and ONLINE_JUDGE, which may decide where it reads its input.
        List<String> flags = Stream.concat(Stream.of(SpecRunner.STACK), problem.settings().marks().stream())
                .toList();
        program = executable.program(flags, scratch);
        mayPrintInHook = executable.classes().mentions("addShutdownHook");
        worker = new Worker(
                executable.classes(), program, advice -> warnings.accept(helper.shownPath() + " " + advice), scratch);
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
            throw helper.fault(run.ending(), budget, ", with the argument " + seed);
        }
        return run.output();
    }
}
