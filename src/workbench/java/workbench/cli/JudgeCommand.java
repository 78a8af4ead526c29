package workbench.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Judge;
import workbench.judge.Skip;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.process.Scratch;
import workbench.spec.SpecRunner;

@Command(name = "judge", description = "Judges the bundle on the stored and the generated cases.")
final class JudgeCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(
            paramLabel = "ID",
            description = "The problems, or paths in their folders. By default, all but the unfinished.")
    private List<String> ids = new ArrayList<>();

    @Mixin
    private SourceOption source;

    @Option(names = "--case", paramLabel = "NAME", description = "Run this one case alone, and show it in full.")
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
        List<Skip> skips = new ArrayList<>();
        for (Target target : targets) {
            int exitCode;
            try (Scratch scratch = Scratch.create()) {
                Optional<Skip> skip = ids.isEmpty() ? Skip.of(target.problem(), workbench.budgets) : Optional.empty();
                if (skip.isPresent()) {
                    skips.add(skip.get());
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
            workbench.out.println(Skip.summary(skips));
        }
        return judged > 0 ? worst : workbench.fail(new ToolException("no problem is ready to be judged"));
    }

    private int judge(Target target, Scratch scratch) throws IOException, InterruptedException {
        Problem problem = target.problem();
        problem.requireJudgeable();
        Solution solution = target.solution(source.file);
        Optional<SubmitFile> submitFile =
                solution.isMain() ? Optional.of(new SubmitFile(workbench, problem)) : Optional.empty();
        Submission submission;
        try {
            submission = Submission.of(solution, scratch);
        } catch (CompileException e) {
            workbench.out.println(workbench.compileError(problem, e));
            submitFile.ifPresent(SubmitFile::delete);
            return Exit.VERDICT;
        }
        String bundle = submission.bundle().text();
        submitFile.ifPresent(file -> file.write(bundle));
        workbench.warn(problem);
        try (SpecRunner spec = new SpecRunner(problem, workbench.budgets, scratch)) {
            Judge judge = new Judge(problem, problem.settings(), spec);
            List<Integer> cases = judge.select(caseName);
            JudgeReport report = new JudgeReport(workbench, submission, caseName.isPresent());
            report.printHeading();
            Judge.Summary summary = judge.judge(submission, cases, report);
            report.printSummary(summary, judge.whyOnlyStored());
            summary.errors().forEach(workbench::fail);
            if (summary.verdict() == Verdict.UNCHECKED || !summary.errors().isEmpty()) {
                return Exit.ERROR;
            }
            if (summary.verdict() == Verdict.AC && !ids.isEmpty()) {
                submitFile.ifPresent(file -> file.recommend(bundle));
            }
            return summary.verdict() == Verdict.AC ? Exit.SUCCESS : Exit.VERDICT;
        }
    }
}
