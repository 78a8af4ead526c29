package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.SourceText;
import workbench.problem.TextFiles;
import workbench.process.Scratch;
import workbench.spec.SpecRunner;
import workbench.stress.Budget;
import workbench.stress.GrowingInputs;
import workbench.stress.Inputs;
import workbench.stress.PlainInputs;
import workbench.stress.PlainProgram;
import workbench.stress.Stress;

@Command(name = "stress", description = "Finds a small input on which a solution fails.")
final class StressCommand extends ProblemCommand {
    /** On a busy machine, the time alone may allow too few cases to mean anything. */
    private static final int LEAST_CASES = 50;

    @Mixin
    private SourceOption source;

    @Option(
            names = "--brute",
            paramLabel = "FILE",
            description = "The Java program that gives the right answers. Default: the Spec, or Brute.java.")
    private Optional<Path> bruteFile = Optional.empty();

    @Option(
            names = "--gen",
            paramLabel = "FILE",
            description = "The Java program that prints an input for a seed. Default: the Spec, or Gen.java.")
    private Optional<Path> genFile = Optional.empty();

    @Option(names = "--input", paramLabel = "FILE", description = "Try this one input alone.")
    private Optional<Path> inputFile = Optional.empty();

    @Option(names = "--seed", paramLabel = "S", description = "Picks the inputs. By default, a new one each run.")
    private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(
            names = "--cases",
            paramLabel = "N",
            description = "Stop after N cases. Default: after 10 seconds and at least 50 cases.")
    private Optional<Long> cases = Optional.empty();

    @Option(names = "--save", description = "Add the counterexample to testdata.")
    private boolean save;

    @Override
    int run(Problem problem) throws IOException, InterruptedException, CompileException {
        if (cases.orElse(1L) < 1) {
            throw new ToolException("--cases must be at least 1");
        }
        problem.requireJudgeable();
        workbench.warn(problem);
        if (source.file.isEmpty()) {
            workbench.mention("Testing", target.solution(source.file)).ifPresent(workbench.out::println);
        }
        try (Scratch scratch = Scratch.create();
                SpecRunner spec = new SpecRunner(problem, workbench.budgets, scratch);
                PlainProgram brute = program(bruteFile, spec.hasBruteForce(), "Brute", "the brute force", scratch);
                PlainProgram generator = program(
                        genFile, spec.hasGenerator() || inputFile.isPresent(), "Gen", "the generator", scratch)) {
            Inputs inputs = inputs(spec, Optional.ofNullable(generator));
            Submission submission = Submission.of(target.solution(source.file), scratch);
            try (Stress stress =
                    new Stress(spec, Optional.ofNullable(brute), problem.settings(), submission, seed, scratch)) {
                Stress.Findings findings = search(stress, inputs);
                inputs.warning().ifPresent(warning -> workbench.err.println("warning: " + warning));
                StressReport report = new StressReport(workbench, submission, findings);
                return findings.counterexample().isPresent()
                        ? report.printFailure(save, repeat(findings, inputs))
                        : report.printPass(inputFile, seed, inputs.remark(), stress.checksAnswers());
            }
        }
    }

    @Override
    PrintWriter verdicts() {
        return workbench.out;
    }

    /** The program that a flag names, or else the problem's class {@code name} if it is needed. Null if there is none. */
    private PlainProgram program(Optional<Path> flag, boolean isProvided, String name, String role, Scratch scratch)
            throws IOException {
        Path file = flag.orElse(target.problem().source(name));
        if (flag.isEmpty()) {
            // A program that is compared with itself always agrees.
            boolean isUnderTest =
                    target.solution(source.file).file().path().normalize().equals(file);
            if (isProvided || isUnderTest || !Files.isRegularFile(file) || !SourceText.mayHaveMain(file)) {
                return null;
            }
            workbench.out.println("Using " + Workbench.showFromHere(file) + " as " + role + ".");
        }
        return new PlainProgram(target.problem(), file, role, scratch);
    }

    private Inputs inputs(SpecRunner spec, Optional<PlainProgram> generator) {
        if (inputFile.isPresent()) {
            String input = TextFiles.readCase(inputFile.get());
            return spent -> input;
        } else if (generator.isPresent()) {
            return new PlainInputs(generator.get(), seed, workbench.budgets.otherParts());
        } else if (spec.hasGenerator()) {
            return new GrowingInputs(spec::generate, seed);
        }
        Problem problem = target.problem();
        throw new ToolException("problem " + problem.id() + " has no generator; write "
                + problem.repository().show(problem.source("Gen")) + ", or name a program with --gen");
    }

    private Stress.Findings search(Stress stress, Inputs inputs) throws IOException, InterruptedException {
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
    private List<String> repeat(Stress.Findings findings, Inputs inputs) throws IOException {
        List<String> args = new ArrayList<>(List.of("stress", target.word()));
        source.file.ifPresent(own -> args.addAll(List.of("--source", Shell.path(own))));
        bruteFile.ifPresent(own -> args.addAll(List.of("--brute", Shell.path(own))));
        // Once a clock has had a say in the inputs, the seed does not lead to them again.
        if (cases.isPresent() && findings.skipped() == 0 && inputs.isRepeatable()) {
            args.addAll(List.of(
                    "--seed", String.valueOf(seed), "--cases", cases.get().toString()));
        } else {
            // Under a name of its own, so that no later failure replaces it.
            String input = findings.counterexample().orElseThrow().test().input();
            Path file = target.problem()
                    .writeFailure("repeat-" + Long.toUnsignedString(Stress.fingerprint(input), 36), ".in", input);
            args.addAll(List.of("--input", Shell.path(Workbench.showFromHere(file))));
        }
        return args;
    }
}
