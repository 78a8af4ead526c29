package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import workbench.ToolException;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.UnfinishedHelpers;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.process.Cleanup;
import workbench.process.Patience;
import workbench.process.Scratch;
import workbench.spec.Generator;
import workbench.spec.PlainProgram;
import workbench.stress.Budget;
import workbench.stress.Findings;
import workbench.stress.Inputs;
import workbench.stress.Stress;

/** The search that ends {@code judge}. The user has not asked for it, so an unfinished helper only causes a warning. */
record ShortSearch(Workbench workbench, Submission submission, Referee referee, Generator generator) {
    private static final long SEED = 1;
    private static final int CASES = 300;

    /** Whether the user has started both a generator and something that checks an output. */
    boolean isWanted() {
        return hasGenerator() && (referee.answers.canCheck() || hasFile("Brute"));
    }

    boolean hasGenerator() {
        return generator.spec().hasGenerator() || hasFile("Gen");
    }

    private boolean hasFile(String className) {
        Path solution = submission.solution().file().path();
        return PlainProgram.startedIn(referee.problem, className, solution).isPresent();
    }

    /** Prints what it finds, and returns the verdict on a counterexample. */
    Optional<Verdict> run(Repeat repeat, Scratch scratch) throws IOException, InterruptedException {
        StressReport report;
        try {
            report = trustedReport(scratch);
        } catch (ToolException | Patience.RanOut | IOException e) {
            String cause = e instanceof Patience.RanOut ? e.getMessage() : Workbench.describe(e);
            warn("the search gave no verdict", cause);
            return Optional.empty();
        }
        Findings findings = report.findings();
        if (findings.counterexample().isEmpty()) {
            workbench.out.println("No counterexample in " + findings.ran() + " generated "
                    + (findings.ran() == 1 ? "input" : "inputs") + " (" + findings.different() + " different)"
                    + report.skipped() + ".");
            return Optional.empty();
        }
        Result found = findings.counterexample().get();
        workbench.out.println();
        report.printCounterexample();
        workbench.out.println("The input comes from the generator in " + generator.shownPath()
                + ". If the input is not legal, fix that generator.");
        report.printWhereItIsKept(false, repeat.withInputOf(found.test()));
        findings.error().ifPresent(e -> warn("the input could not get smaller", e.getMessage()));
        return Optional.of(found.outcome().verdict());
    }

    private StressReport trustedReport(Scratch scratch) throws IOException, InterruptedException {
        if (!generator.exists() || !referee.answers.canCheck()) {
            Path file = referee.problem.source(generator.exists() ? "Brute" : "Gen");
            throw new ToolException(referee.problem.repository().show(file) + " has no main method");
        }
        Findings findings = search(scratch);
        StressReport report = new StressReport(workbench, submission, referee, findings);
        if (findings.counterexample().isPresent()) {
            new UnfinishedHelpers(referee).ruleOut(findings.counterexample().get());
        } else if (findings.ranNothing()) {
            throw new ToolException(referee.answers.shownPath() + ": " + referee.bruteForce.whyNoAnswers());
        } else if (report.sameness().isPresent()) {
            throw new ToolException(report.sameness().get());
        }
        return report;
    }

    private Findings search(Scratch scratch) throws IOException, InterruptedException {
        Duration time = workbench.budgets.shortSearch();
        generator.spec().mute();
        Stress stress = new Stress(submission, referee, SEED, advice -> {}, scratch);
        // A brute force may run out of its own time twice before the search ends.
        stress.hurry(time, time.multipliedBy(5).dividedBy(2));
        return stress.search(Inputs.of(generator, SEED), Budget.ofCasesWithin(CASES, time));
    }

    /** Of several compile errors, only the first is shown. */
    private void warn(String what, String cause) {
        Cleanup.haltIfEnding();
        workbench.warn(what + ": " + Visible.text(cause.lines().findFirst().orElse("")) + "; run stress for details");
    }
}
