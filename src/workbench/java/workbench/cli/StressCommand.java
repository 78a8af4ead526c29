package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.problem.CaseFolder;
import workbench.problem.CaseText;
import workbench.problem.Problem;
import workbench.process.Scratch;
import workbench.spec.SpecRunner;
import workbench.stress.Stress;

@Command(name = "stress", description = "Finds a small input on which a solution fails.")
final class StressCommand extends ProblemCommand {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);

    @Mixin
    private SourceOption source;

    @Option(names = "--seed", paramLabel = "S", description = "Picks the inputs. By default, a new one each run.")
    private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(names = "--cases", paramLabel = "N", description = "Stop after N cases. By default, after 10 seconds.")
    private Optional<Long> cases = Optional.empty();

    @Option(names = "--save", description = "Add the counterexample to testdata.")
    private boolean save;

    private long started;
    private long lastProgress;

    @Override
    int run(Problem problem) throws IOException, InterruptedException, CompileException {
        if (cases.orElse(1L) < 1) {
            throw new ToolException("--cases must be at least 1");
        }
        problem.requireJudgeable();
        try (Scratch scratch = Scratch.create();
                SpecRunner spec = new SpecRunner(problem, workbench.budgets, scratch)) {
            if (!spec.hasGenerator()) {
                throw new ToolException("problem " + problem.id() + " has no Spec; write generate and bruteForce in "
                        + problem.repository().show(problem.source("Spec")) + " (see docs/add-a-problem.md)");
            }
            Submission submission = Submission.of(target.solution(source.file), scratch);
            Stress.Findings findings;
            try (Stress stress = new Stress(spec, problem.settings(), submission, seed, scratch)) {
                started = System.nanoTime();
                lastProgress = started;
                findings = stress.search(this::goOn);
            } finally {
                showProgress("");
            }
            return report(submission, findings);
        }
    }

    @Override
    PrintWriter verdicts() {
        return workbench.out;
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
        if (workbench.terminal.interactive()) {
            workbench.out.printf("\r%-30s\r", text);
        }
    }

    private int report(Submission submission, Stress.Findings findings) throws IOException, InterruptedException {
        Problem problem = submission.solution().problem();
        String skipped = findings.skipped() == 0
                ? ""
                : "; skipped " + findings.skipped()
                        + " that the brute force could not answer, and kept to smaller inputs";
        if (findings.counterexample().isEmpty()) {
            if (findings.uncaught().isPresent()) {
                Result passed = findings.uncaught().get();
                workbench.err.println("warning: a case passed with "
                        + caseReport(submission, passed).reason() + "; input: "
                        + Workbench.showFromHere(passed.test().inputFile(problem)));
            }
            workbench.out.println(problem.id() + ": no counterexample in " + (findings.cases() - findings.skipped())
                    + " cases (seed " + seed + ")" + skipped);
            return Exit.SUCCESS;
        }
        Result found = findings.counterexample().get();
        CaseReport report = caseReport(submission, found);
        workbench.out.println(
                problem.id() + ": " + workbench.paint(found.outcome().verdict()) + " on case " + findings.cases() + ", "
                        + report.reason() + skipped);
        report.printDetails();
        workbench.out.println();
        workbench.out.println(keep(problem, found.test()));
        List<String> args = new ArrayList<>(List.of("stress", target.word()));
        source.file.ifPresent(own -> args.addAll(List.of("--source", Shell.path(own))));
        args.addAll(List.of("--seed", String.valueOf(seed), "--cases", String.valueOf(findings.cases())));
        workbench.out.println("Repeat: " + workbench.command(problem, args.toArray(String[]::new)));
        return findings.shrinkingError().map(workbench::fail).orElse(Exit.VERDICT);
    }

    private CaseReport caseReport(Submission submission, Result result) {
        return new CaseReport(submission, result, workbench.out, CaseReport.Style.BARE);
    }

    /** Puts the case into a file, and says which. */
    private String keep(Problem problem, Result.Case test) throws IOException {
        if (!save) {
            return "Input file: " + Workbench.showFromHere(test.inputFile(problem));
        }
        CaseFolder.Added added = problem.caseFolder()
                .add(
                        "stress",
                        List.of(new CaseText(test.input(), test.expected().orElseThrow())))
                .get(0);
        return (added.isNew() ? "Saved: " : "Saved already: ") + Workbench.showFromHere(added.inputFile());
    }
}
