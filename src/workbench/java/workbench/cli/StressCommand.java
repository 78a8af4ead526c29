package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.BruteForce;
import workbench.judge.Referee;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.TextFiles;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.Generator;
import workbench.spec.SpecRunner;
import workbench.stress.Budget;
import workbench.stress.Findings;
import workbench.stress.Inputs;
import workbench.stress.Stress;

@Command(
        name = "stress",
        description = {
            "Finds a small input on which a solution fails.",
            "It tries inputs for 10 seconds, but at least 50 inputs. It uses the problem's Spec, or Brute.java and Gen.java."
        })
final class StressCommand extends ProblemCommand {
    /** On a busy machine, the time alone may allow too few cases to mean anything. */
    private static final int LEAST_CASES = 50;

    @Mixin
    private SourceOption source;

    @Option(names = "--brute", paramLabel = "FILE", description = "A Java program that prints right answers.")
    private Optional<Path> bruteFile = Optional.empty();

    @Option(names = "--gen", paramLabel = "FILE", description = "A Java program that prints an input for a seed.")
    private Optional<Path> genFile = Optional.empty();

    @Option(names = "--input", paramLabel = "FILE", description = "Try only this input.")
    private Optional<Path> inputFile = Optional.empty();

    @Option(names = "--seed", paramLabel = "S", description = "Chooses the inputs. By default, it is random.")
    private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(names = "--cases", paramLabel = "N", description = "Try N cases, however long that takes.")
    private Optional<Long> cases = Optional.empty();

    @Option(names = "--save", description = "Add the failing input to the problem's cases.")
    private boolean save;

    @Override
    int run(Problem problem) throws IOException, InterruptedException, CompileException {
        if (cases.orElse(1L) < 1) {
            throw new ToolException("--cases must be at least 1");
        }
        problem.requireJudgeable();
        workbench.warn(problem);
        target = target.withoutBruteForce();
        Solution solution = target.solution(source.file);
        if (source.file.isEmpty()) {
            workbench.mention("Testing", solution).ifPresent(workbench.out::println);
        }
        try (Scratch scratch = Scratch.create()) {
            SpecRunner spec = new SpecRunner(problem, workbench.budgets, scratch);
            Answers answers = new Answers(solution, spec, bruteFile, workbench::warn, scratch);
            if (bruteFile.isEmpty()) {
                workbench.sayUsing(answers);
            }
            Generator generator = new Generator(solution, spec, genFile, workbench::warn, scratch);
            Inputs inputs = inputs(problem, generator);
            Submission submission = Submission.of(solution, scratch);
            BruteForce bruteForce = new BruteForce(problem, answers, generator);
            Referee referee = new Referee(
                    problem, submission.within(problem.settings().limits()), answers, bruteForce, problem.settings());
            Stress stress = new Stress(submission, spec, bruteForce, referee, seed, workbench::warn, scratch);
            Findings findings = search(stress, inputs);
            StressReport report = new StressReport(workbench, submission, bruteForce, referee, findings);
            inputs.warning().ifPresent(workbench::warn);
            if (findings.counterexample().isEmpty()) {
                return report.printPass(inputFile, seed, inputs.remark(), answers.canCheck());
            }
            // First of all, because a file that cannot be written must not hide it.
            report.printCounterexample(List.of());
            report.printWhereItIsKept(save, repeat(findings, inputs));
            return findings.error().map(workbench::fail).orElse(Exit.VERDICT);
        }
    }

    @Override
    PrintWriter verdicts() {
        return workbench.out;
    }

    private Inputs inputs(Problem problem, Generator generator) throws IOException {
        if (inputFile.isPresent()) {
            String input = TextFiles.readCase(inputFile.get());
            return spent -> input;
        } else if (!generator.exists()) {
            throw new ToolException("problem " + problem.id() + " has no generator; write "
                    + problem.repository().show(problem.source("Gen")) + ", or name a program with --gen");
        } else if (genFile.isEmpty()) {
            workbench.sayUsing(generator);
        }
        return Inputs.of(generator, seed);
    }

    private Findings search(Stress stress, Inputs inputs) throws IOException, InterruptedException {
        Budget budget = inputFile.isPresent()
                ? Budget.ofCases(1)
                : cases.map(Budget::ofCases).orElse(Budget.ofTime(workbench.budgets.stress(), LEAST_CASES));
        try (Progress progress = new Progress(workbench)) {
            return stress.search(inputs, done -> {
                progress.show(done + " cases passed");
                return budget.spent(done);
            });
        }
    }

    /** The command line that leads to a failure again. */
    private List<String> repeat(Findings findings, Inputs inputs) throws IOException {
        Repeat repeat = new Repeat(target, source.file, bruteFile, genFile);
        // If a time limit has influenced the inputs, the seed may give other inputs next time.
        return cases.isPresent() && findings.skipped() == 0 && inputs.isRepeatable()
                ? repeat.withSeed(seed, cases.get())
                : repeat.withInputOf(findings.counterexample().orElseThrow().test());
    }
}
