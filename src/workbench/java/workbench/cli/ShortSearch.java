package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import workbench.ToolException;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.process.Cleanup;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.Generator;
import workbench.spec.PlainProgram;
import workbench.spec.SpecRunner;
import workbench.stress.Budget;
import workbench.stress.Findings;
import workbench.stress.Inputs;
import workbench.stress.Stress;

/** The search that ends {@code judge}. A failure that it finds is the verdict. Where it has no verdict, it only warns. */
record ShortSearch(Workbench workbench, Submission submission, Referee referee, Generator generator) {
    private static final long SEED = 1;
    private static final int LEAST_CASES = 100;
    private static final int MOST_CASES = 300;

    /** To reach the least number of cases, the search may take this many times its usual time. */
    private static final int STRETCH = 5;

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
    Optional<Verdict> run(Repeat repeat, Scratch scratch) throws InterruptedException {
        try {
            Findings findings = search(scratch);
            StressReport report = new StressReport(workbench, submission, referee, findings);
            Optional<Result> failure = findings.counterexample()
                    .filter(found -> found.outcome().verdict().isFailure());
            if (failure.isPresent()) {
                printFailure(report, repeat, failure.get());
            } else {
                requireVerdict(report, findings);
                printPass(report, findings);
            }
            findings.error().ifPresent(e -> warn("", e));
            return failure.map(found -> found.outcome().verdict());
        } catch (ToolException | IOException e) {
            warn("the search gave no verdict: ", e);
            return Optional.empty();
        }
    }

    private Findings search(Scratch scratch) throws IOException, InterruptedException {
        if (!generator.exists() || !referee.answers.canCheck()) {
            Path file = referee.problem.source(generator.exists() ? "Brute" : "Gen");
            throw new ToolException(referee.problem.repository().show(file) + " has no main method");
        }
        Duration usual = workbench.budgets.shortSearch();
        Duration most = usual.multipliedBy(STRETCH);
        generator.spec().mute();
        Stress stress = new Stress(submission, referee, SEED, advice -> {}, scratch);
        stress.hurry(usual, most);
        Budget budget = Budget.ofCases(MOST_CASES)
                .cutShortBy(Budget.ofTime(usual, LEAST_CASES))
                .cutShortBy(Budget.ofTime(most, 1));
        return stress.search(Inputs.of(generator, SEED), budget);
    }

    /** A counterexample that is no failure has made the checker fail. */
    private void requireVerdict(StressReport report, Findings findings) {
        if (findings.counterexample().isPresent() || findings.ranNothing()) {
            throw findings.error()
                    .orElseGet(() -> new ToolException(referee.answers.shownPath() + ": "
                            + referee.bruteForce.whyNoAnswers() + report.adviceOnSkips()));
        } else if (report.sameness().isPresent()) {
            throw new ToolException(report.sameness().get());
        }
    }

    private void printPass(StressReport report, Findings findings) {
        workbench.out.println("No counterexample in " + count(findings.ran(), "generated input") + " ("
                + findings.different() + " different); the longest has " + count(findings.longest(), "character")
                + report.skipped()
                + (findings.cases() < LEAST_CASES
                        ? "; the time ran out before " + LEAST_CASES + " inputs, so run stress."
                        : "."));
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A file that cannot be written must not hide the verdict. */
    private void printFailure(StressReport report, Repeat repeat, Result failure) throws InterruptedException {
        workbench.out.println();
        try {
            report.printCounterexample(
                    List.of("The fault may also lie in " + helpers() + ". Check that the input is legal."));
            report.printWhereItIsKept(false, repeat.withInputOf(failure.test()));
        } catch (ToolException | IOException e) {
            workbench.warn("the counterexample was not saved: " + Visible.text(Workbench.describe(e)));
        }
    }

    private String helpers() {
        List<String> helpers = new ArrayList<>(List.of(Generator.ROLE + " in " + generator.shownPath()));
        if (referee.answers.hasBruteForce()) {
            helpers.add(Answers.ROLE + " in " + referee.answers.shownPath());
        }
        if (generator.spec().checker().isPresent()) {
            helpers.add(
                    SpecRunner.CHECKER + " in " + referee.problem.repository().show(referee.problem.source("Spec")));
        }
        return String.join(", or in ", helpers);
    }

    /** Of several compile errors, only the first is shown. */
    private void warn(String start, Exception cause) {
        Cleanup.haltIfEnding();
        String line = Workbench.describe(cause).lines().findFirst().orElse("");
        workbench.warn(start + Visible.text(line) + "; run stress for details");
    }
}
