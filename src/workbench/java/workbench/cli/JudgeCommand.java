package workbench.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.bundle.Bundler.Bundle;
import workbench.compile.CompileException;
import workbench.judge.Approval;
import workbench.judge.BruteForce;
import workbench.judge.Judge;
import workbench.judge.Referee;
import workbench.judge.Skip;
import workbench.judge.Submission;
import workbench.judge.SubmitFile;
import workbench.judge.Verdict;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.SubmitForm;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.Generator;
import workbench.spec.SpecRunner;

@Command(name = "judge", description = "Runs a solution on its cases, gives a verdict, and writes the file to submit.")
final class JudgeCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(
            paramLabel = "ID",
            description = "The problems, or paths in their folders. By default, every finished problem.")
    private List<String> ids = new ArrayList<>();

    @Mixin
    private SourceOption source;

    @Option(names = "--case", paramLabel = "NAME", description = "Run only this case, and show it in full.")
    private Optional<String> caseName = Optional.empty();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if ((source.file.isPresent() || caseName.isPresent()) && ids.size() != 1) {
            throw new ToolException((caseName.isPresent() ? "--case" : "--source") + " needs exactly one problem ID");
        }
        Workbench.requireJdk();
        List<Target> targets = ids.isEmpty()
                ? workbench.repository().problems().stream()
                        .map(problem -> new Target(problem, Optional.empty()))
                        .toList()
                : ids.stream().map(id -> Target.of(id, workbench)).toList();
        int worst = Exit.SUCCESS;
        int accepted = 0;
        Map<Problem, Skip> skips = new HashMap<>();
        for (Target target : targets) {
            int exitCode;
            try (Scratch scratch = Scratch.create()) {
                workbench.warnIfMavenWouldStop(target.problem());
                Optional<Skip> skip = ids.isEmpty() ? skip(target.problem()) : Optional.empty();
                if (skip.isPresent()) {
                    skips.put(target.problem(), skip.get());
                    continue;
                }
                exitCode = judge(target, scratch);
            } catch (IOException | RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
                // One broken problem never blocks the others.
                exitCode = workbench.fail(e);
            }
            worst = Math.max(worst, exitCode);
            accepted += exitCode == Exit.SUCCESS ? 1 : 0;
        }
        int judged = targets.size() - skips.size();
        if (targets.size() > 1 && judged > 0) {
            workbench.out.println(accepted + " of " + judged + " problems accepted");
        }
        if (!skips.isEmpty()) {
            workbench.out.println(
                    Skip.summary(skips, targets.stream().map(Target::problem).toList()));
        }
        return judged > 0 ? worst : workbench.fail(new ToolException("no problem is ready to be judged"));
    }

    private Optional<Skip> skip(Problem problem) throws IOException {
        boolean goesOn = false;
        try {
            Optional<Skip> skip = Skip.of(problem, workbench.budgets);
            goesOn = skip.isEmpty();
            return skip;
        } finally {
            if (!goesOn) {
                workbench.submitFile(problem).removeIfOlderThanMain();
            }
        }
    }

    private int judge(Target target, Scratch scratch) throws IOException, InterruptedException {
        Problem problem = target.problem();
        SubmitFile file = workbench.submitFile(problem);
        Optional<Submission> compiled = compile(target, file, scratch);
        // Only now, because a problem that cannot be judged needs its file to submit too.
        problem.requireJudgeable();
        if (compiled.isEmpty()) {
            return Exit.VERDICT;
        }
        Submission submission = compiled.get();
        workbench.warn(problem);
        SpecRunner spec = new SpecRunner(problem, workbench.budgets, scratch);
        // Advice on the speed of a search is left to stress.
        Answers answers = new Answers(submission.solution(), spec, Optional.empty(), advice -> {}, scratch);
        Generator generator = new Generator(submission.solution(), spec, Optional.empty(), advice -> {}, scratch);
        BruteForce bruteForce = new BruteForce(problem, answers, generator);
        Referee referee = new Referee(
                problem, submission.within(problem.settings().limits()), answers, bruteForce, problem.settings());
        Judge judge = new Judge(problem, spec, bruteForce, referee);
        List<Integer> cases = judge.select(caseName);
        Optional<String> whyNoCases = spec.whyNoCases();
        JudgeReport report = new JudgeReport(workbench, submission, referee, caseName.isPresent());
        report.printHeading();
        if (whyNoCases.isEmpty()) {
            workbench.sayUsing(answers);
        }
        Judge.Summary summary = judge.judge(cases, report);
        Optional<String> silence = bruteForce.silence();
        ShortSearch search = new ShortSearch(workbench, submission, generator, answers, bruteForce, referee);
        // The search belongs to the advice to submit, which needs an ID and all cases.
        boolean skipsSearch = search.isWanted() && (ids.isEmpty() || caseName.isPresent());
        if (search.isWanted() && !skipsSearch && summary.verdict() == Verdict.AC) {
            summary = summary.withCounterexample(search.run(Repeat.ofJudging(target, source.file), scratch));
        }
        Optional<String> leftOut = leftOut(cases.size(), judge.caseCount(), skipsSearch);
        report.printSummary(summary, leftOut.or(() -> whyNoCases.flatMap(search::onlyStoredCases)), silence);
        summary.errors().forEach(workbench::fail);
        return conclude(Approval.of(submission, summary, leftOut.isEmpty(), file), problem, file);
    }

    /** What the command line has kept from running. */
    private static Optional<String> leftOut(int chosen, int all, boolean skipsSearch) {
        if (chosen < all) {
            return Optional.of("only " + chosen + " of the " + all + " cases ran");
        }
        return skipsSearch ? Optional.of("the search did not run") : Optional.empty();
    }

    /** A run over all problems is a check, so it says nothing of submitting. */
    private int conclude(Approval approval, Problem problem, SubmitFile file) {
        if (!ids.isEmpty()) {
            adviceOnSubmitting(approval, problem, Workbench.showFromHere(file.path))
                    .ifPresent(workbench.out::println);
        }
        return switch (approval) {
            case SUBMIT, FILE_DIFFERS, FILE_NOT_WRITTEN, TOO_NEW, PASSED_IN_PART -> Exit.SUCCESS;
            case FAILED -> Exit.VERDICT;
            case NO_VERDICT -> Exit.ERROR;
        };
    }

    private static Optional<String> adviceOnSubmitting(Approval approval, Problem problem, String file) {
        SubmitForm form = problem.settings().site().form;
        return switch (approval) {
            case SUBMIT -> Optional.of(form.directions(problem) + "Submit: " + file);
            case FILE_DIFFERS ->
                Optional.of(file + " has changed: it does not hold the code that was judged. Run judge again.");
            case TOO_NEW ->
                Optional.of("This judge's newest Java is " + form.newestRelease() + ", so lower '" + Key.RELEASE
                        + "' in problem.properties before you submit.");
            case FILE_NOT_WRITTEN, PASSED_IN_PART, FAILED, NO_VERDICT -> Optional.empty();
        };
    }

    /** Reports a compile error. */
    private Optional<Submission> compile(Target target, SubmitFile file, Scratch scratch) throws IOException {
        SubmitFile.Maker maker = () -> workbench.bundle(target.solution(source.file));
        try {
            Bundle bundle = target.isMain(source.file) ? file.replace(maker) : maker.make();
            return Optional.of(Submission.of(bundle, scratch));
        } catch (CompileException e) {
            workbench.out.println(workbench.compileError(target.problem(), e));
            return Optional.empty();
        }
    }
}
