package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import kit.ProblemSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.compile.Companions;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.process.Scratch;
import workbench.stress.Stress;
import workbench.stress.Stress.Counterexample;

@Command(name = "stress", description = "Finds a small input on which a solution fails.")
final class StressCommand implements Callable<Integer> {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);
    private static final int SHOWN_CHARACTERS = 2000;

    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID", description = "The problem's number.")
    private String id;

    @Mixin
    private SourceOption source;

    @Option(names = "--seed", paramLabel = "S", description = "Picks the inputs. By default, a new one each run.")
    private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(names = "--cases", paramLabel = "N", description = "Stop after N cases. By default, after 10 seconds.")
    private Optional<Long> cases = Optional.empty();

    @Option(names = "--save", description = "Add the counterexample to testdata.")
    private boolean save;

    private final boolean onTerminal = Ansi.AUTO.enabled();
    private long started;
    private long lastProgress;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (cases.orElse(1L) < 1) {
            throw new ToolException("--cases must be at least 1");
        }
        Problem problem = workbench.problem(id);
        try (Scratch scratch = Scratch.create()) {
            ProblemSpec spec = Companions.spec(problem, scratch)
                    .orElseThrow(() -> new ToolException("problem " + problem.id()
                            + " has no Spec; write generate and bruteForce in "
                            + problem.repository().show(problem.source("Spec"))
                            + " (see docs/add-a-problem.md)"));
            Stress.Result result;
            try (Stress stress = new Stress(
                    spec, problem.settings(), Submission.of(Solution.of(problem, source.file), scratch), scratch)) {
                started = System.nanoTime();
                lastProgress = started;
                result = stress.search(seed, this::goOn);
            } finally {
                showProgress("");
            }
            if (result.counterexample().isPresent()) {
                report(problem, result.cases(), result.counterexample().get());
                return Exit.VERDICT;
            }
            workbench.out.println(
                    problem.id() + ": no counterexample in " + result.cases() + " cases (seed " + seed + ")");
            return Exit.SUCCESS;
        } catch (CompileException e) {
            workbench.out.println(Verdicts.compileError(problem, e));
            return Exit.VERDICT;
        }
    }

    private boolean goOn(long passed) {
        long now = System.nanoTime();
        if (now - lastProgress > PROGRESS_INTERVAL.toNanos()) {
            lastProgress = now;
            showProgress(passed + " cases passed");
        }
        return cases.isPresent() ? passed < cases.get() : now - started < DEFAULT_TIME.toNanos();
    }

    /** Rewrites the terminal's last line. */
    private void showProgress(String text) {
        if (onTerminal) {
            workbench.out.print("\r\u001B[K" + text);
            workbench.out.flush();
        }
    }

    private void report(Problem problem, long number, Counterexample found) throws IOException {
        workbench.out.println(
                problem.id() + ": " + Verdicts.paint(found.outcome().verdict()) + " on case " + number + ", "
                        + found.outcome().reason());
        show("Input", found.input());
        show("Expected", found.expected());
        show("Actual", found.actual());
        workbench.out.println();
        Path file = save
                ? problem.addCase("stress", found.input(), found.expected())
                : problem.writeFailure("stress", found.input(), found.expected());
        workbench.out.println((save ? "Saved: " : "Input file: ") + Workbench.showFromHere(file));
        List<String> args = new ArrayList<>(List.of("stress", String.valueOf(problem.id())));
        source.file.ifPresent(own -> args.addAll(List.of("--source", own.toString())));
        args.addAll(List.of("--seed", String.valueOf(seed), "--cases", String.valueOf(number)));
        workbench.out.println("Repeat: " + workbench.command(args.toArray(String[]::new)));
    }

    private void show(String title, String text) {
        workbench.out.println();
        workbench.out.println(title + ":");
        text.substring(0, Math.min(text.length(), SHOWN_CHARACTERS)).lines().forEach(workbench.out::println);
        if (text.isEmpty() || text.length() > SHOWN_CHARACTERS) {
            workbench.out.println(
                    text.isEmpty() ? "(nothing)" : "(and " + (text.length() - SHOWN_CHARACTERS) + " more characters)");
        }
    }
}
