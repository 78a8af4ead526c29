package workbench.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import workbench.Phrases;
import workbench.ToolException;
import workbench.judge.BruteForce;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.process.Cleanup;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.Generator;
import workbench.spec.SpecRunner;
import workbench.stress.Budget;
import workbench.stress.Findings;
import workbench.stress.Inputs;
import workbench.stress.Stress;

/** The search that ends {@code judge}. A failure that it finds is the verdict. Where it has no verdict, it only warns. */
record ShortSearch(
        Workbench workbench,
        Submission submission,
        Generator generator,
        Answers answers,
        BruteForce bruteForce,
        Referee referee) {
    private static final long SEED = 1;
    private static final int LEAST_CASES = 100;
    private static final int MOST_CASES = 300;

    /** To reach the least number of cases, the search may take this many times its usual time. */
    private static final int STRETCH = 5;

    /** Whether the user has started both a generator and something that checks an output. */
    boolean isWanted() {
        return generator.isStarted() && (answers.isStarted() || answers.canCheck());
    }

    /** What to say if the Spec has added no cases. With a generator, that is no news. */
    Optional<String> onlyStoredCases(String whyNoCases) {
        String why = generator.isStarted() ? "the generator needs a brute force or a checker" : whyNoCases;
        return isWanted() ? Optional.empty() : Optional.of("only stored cases ran: " + why);
    }

    /** Prints what it finds, and returns the verdict on a counterexample. */
    Optional<Verdict> run(Repeat repeat, Scratch scratch) throws InterruptedException {
        try {
            Findings findings = search(scratch);
            StressReport report = new StressReport(workbench, submission, bruteForce, referee, findings);
            Optional<Result> found = findings.counterexample();
            if (found.isPresent()) {
                printFailure(report, repeat, found.get());
            } else if (report.whyNoVerdict().isPresent()) {
                throw new ToolException(report.whyNoVerdict().get());
            } else {
                printPass(report, findings);
            }
            findings.error().ifPresent(e -> warn("", e));
            return found.map(failure -> failure.outcome().verdict());
        } catch (ToolException | IOException e) {
            warn("the search gave no verdict: ", e);
            return Optional.empty();
        }
    }

    private Findings search(Scratch scratch) throws IOException, InterruptedException {
        if (!generator.exists() || !answers.canCheck()) {
            throw new ToolException(shownPath(generator.exists() ? "Brute" : "Gen") + " has no main method");
        }
        Duration usual = workbench.budgets.shortSearch();
        Duration most = usual.multipliedBy(STRETCH);
        generator.spec().mute();
        Stress stress = new Stress(submission, generator.spec(), bruteForce, referee, SEED, advice -> {}, scratch);
        stress.hurry(usual, most);
        Budget budget = Budget.ofCases(MOST_CASES)
                .cutShortBy(Budget.ofTime(usual, LEAST_CASES))
                .cutShortBy(Budget.ofTime(most, 1));
        return stress.search(Inputs.of(generator, SEED), budget);
    }

    private void printPass(StressReport report, Findings findings) {
        String tooFew = "; the time ran out before " + LEAST_CASES + " inputs, so run stress";
        workbench.out.println("No counterexample in " + Phrases.count(findings.ran(), "generated input") + " ("
                + findings.different() + " different); the longest has "
                + Phrases.count(findings.longest(), "character") + report.skipped()
                + (findings.cases() < LEAST_CASES ? tooFew : "") + ".");
    }

    /** Throws if it is the checker that failed. A file that cannot be written must not hide the verdict. */
    private void printFailure(StressReport report, Repeat repeat, Result failure) throws InterruptedException {
        failure.outcome().checkerFault().ifPresent(fault -> {
            throw new ToolException(
                    fault.getMessage() + "; " + failure.outcome().reason());
        });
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
        if (answers.exists()) {
            helpers.add(Answers.ROLE + " in " + answers.shownPath());
        }
        if (generator.spec().checker().isPresent()) {
            helpers.add(SpecRunner.CHECKER + " in " + shownPath("Spec"));
        }
        return String.join(", or in ", helpers);
    }

    private String shownPath(String className) {
        return submission.problem().repository().show(submission.problem().source(className));
    }

    /** Of several compile errors, only the first is shown. */
    private void warn(String start, Exception cause) {
        Cleanup.haltIfEnding();
        String line = Workbench.describe(cause).lines().findFirst().orElse("");
        workbench.warn(start + Visible.text(line) + "; run stress for details");
    }
}
