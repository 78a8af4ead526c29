package workbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
import workbench.problem.OutputFiles;
import workbench.problem.Problem;
import workbench.problem.SourceText;
import workbench.process.Scratch;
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
        List<Skip> skips = new ArrayList<>();
        for (Target target : targets) {
            int exitCode;
            try (Scratch scratch = Scratch.create()) {
                workbench.warnOfDuplicates(target.problem());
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
        Solution solution = target.solution(source.file);
        Optional<Submission> compiled = compile(solution, scratch);
        // Only now, because a problem that cannot be judged needs its file to submit too.
        problem.requireJudgeable();
        if (compiled.isEmpty()) {
            return Exit.VERDICT;
        }
        Submission submission = compiled.get();
        workbench.warn(problem);
        SpecRunner spec = new SpecRunner(problem, workbench.budgets, scratch);
        Judge judge = new Judge(problem, problem.settings(), spec);
        List<Integer> cases = judge.select(caseName);
        JudgeReport report = new JudgeReport(workbench, submission, caseName.isPresent());
        report.printHeading();
        Judge.Summary summary = judge.judge(submission, cases, report);
        boolean ranAll = cases.size() == judge.caseCount();
        report.printSummary(
                summary,
                ranAll
                        ? spec.whyNoCases().map(why -> "only stored cases ran: " + why)
                        : Optional.of("only " + cases.size() + " of the " + judge.caseCount() + " cases ran"));
        summary.errors().forEach(workbench::fail);
        if (summary.verdict() == Verdict.UNCHECKED || !summary.errors().isEmpty()) {
            return Exit.ERROR;
        }
        if (summary.verdict() == Verdict.AC && ranAll && solution.isMain() && !ids.isEmpty()) {
            // Another command may have replaced the file while the cases ran.
            String file = Workbench.showFromHere(problem.submitFile());
            workbench.out.println(
                    holds(problem.submitFile(), submission.bundle().text())
                            ? "Submit: " + file
                            : file + " has changed: it does not hold the code that was judged. Run judge again.");
        }
        return summary.verdict() == Verdict.AC ? Exit.SUCCESS : Exit.VERDICT;
    }

    /** Reports a compile error. Whatever happens, the file to submit never keeps older code of the Main. */
    private Optional<Submission> compile(Solution solution, Scratch scratch) throws IOException {
        Optional<Submission> compiled = Optional.empty();
        try {
            compiled = Optional.of(Submission.of(solution, scratch));
        } catch (CompileException e) {
            workbench.out.println(workbench.compileError(solution.problem(), e));
        } finally {
            if (solution.isMain()) {
                updateSubmitFile(
                        solution.problem(),
                        compiled.map(submission -> submission.bundle().text()));
            }
        }
        return compiled;
    }

    /** Without a bundle, the file is removed. */
    private void updateSubmitFile(Problem problem, Optional<String> bundle) {
        Path file = problem.submitFile();
        OutputFiles files = new OutputFiles(problem.repository(), List.of());
        try {
            if (bundle.isEmpty()) {
                files.delete(file);
            } else if (!holds(file, bundle.get())) {
                files.write(file, bundle.get());
            }
        } catch (IOException | ToolException e) {
            workbench.err.println("warning: the file to submit is not up to date: " + Workbench.describe(e));
        }
    }

    private static boolean holds(Path file, String bundle) {
        return Files.isRegularFile(file) && SourceText.read(file).equals(bundle);
    }
}
