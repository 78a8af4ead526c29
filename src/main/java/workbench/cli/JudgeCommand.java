package workbench.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.companion.Spec;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Judge;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.problem.CaseFolder;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.Settings;
import workbench.problem.Site;
import workbench.process.Run;
import workbench.process.Scratch;

@Command(name = "judge", description = "Judges the bundle on the stored and the generated cases.")
final class JudgeCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID", description = "The problems. By default, every problem.")
    private List<String> ids = new ArrayList<>();

    @Mixin
    private SourceOption source;

    @Option(names = "--case", paramLabel = "NAME", description = "Run this one case alone, and show it in full.")
    private Optional<String> caseName = Optional.empty();

    /** Whether a failure of the current problem has been shown in full. */
    private boolean explained;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if ((source.file.isPresent() || caseName.isPresent()) && ids.size() != 1) {
            throw new ToolException((caseName.isPresent() ? "--case" : "--source") + " needs exactly one problem ID");
        }
        Workbench.requireJdk();
        Repository repository = workbench.repository();
        List<Problem> problems = ids.isEmpty()
                ? repository.problems()
                : ids.stream().map(repository::problem).toList();
        if (problems.isEmpty()) {
            throw new ToolException("there are no problems in " + repository.root());
        }
        int worst = Exit.SUCCESS;
        int accepted = 0;
        for (Problem problem : problems) {
            int exitCode;
            try (Scratch scratch = Scratch.create()) {
                exitCode = judge(problem, scratch);
            } catch (IOException | RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
                // One broken problem never blocks the others.
                exitCode = workbench.fail(e);
            }
            worst = Math.max(worst, exitCode);
            accepted += exitCode == Exit.SUCCESS ? 1 : 0;
        }
        if (problems.size() > 1) {
            workbench.out.println(accepted + " of " + problems.size() + " problems accepted");
        }
        return worst;
    }

    private int judge(Problem problem, Scratch scratch) throws IOException, InterruptedException {
        problem.requireJudgeable();
        Settings settings = problem.settings();
        Submission submission;
        try {
            submission = Submission.of(Solution.of(problem, source.file), scratch);
        } catch (CompileException e) {
            workbench.out.println(workbench.compileError(problem, e));
            return Exit.VERDICT;
        }
        CaseFolder folder = problem.caseFolder();
        folder.warnings(problem.repository()).forEach(workbench.err::println);
        try (Spec spec = new Spec(problem, workbench.patience, scratch)) {
            Judge judge = new Judge(problem, settings, folder.cases(), spec);
            List<Integer> cases = judge.select(caseName);
            workbench.out.println(Visible.text(problem.heading()) + ": "
                    + settings.limits().time().toMillis() + " ms, "
                    + (settings.limits().memoryBytes() >> 20) + " MB"
                    + (settings.site() == Site.BAEKJOON ? "" : " (judge: " + settings.site() + ")"));
            explained = false;
            Judge.Summary summary = judge.judge(submission, cases, result -> print(submission, result));
            workbench.out.println(problem.id() + ": " + describe(summary)
                    + (judge.hasGeneratedCases() ? "" : "; only stored cases ran: " + spec.whyNoCases()));
            summary.checkerErrors().forEach(workbench::fail);
            if (summary.verdict() == Verdict.UNCHECKED
                    || !summary.checkerErrors().isEmpty()) {
                return Exit.ERROR;
            }
            return summary.verdict() == Verdict.AC ? Exit.SUCCESS : Exit.VERDICT;
        }
    }

    private String describe(Judge.Summary summary) {
        int unchecked = summary.count(Verdict.UNCHECKED);
        int notRun = summary.total() - summary.verdicts().size();
        return workbench.paint(summary.verdict()) + ", " + summary.count(Verdict.AC) + " of " + summary.total()
                + " cases passed"
                + (unchecked > 0 ? "; on " + unchecked + " the answer was not checked" : "")
                + (notRun > 0 ? "; " + notRun + " not run after repeated time-outs" : "");
    }

    private void print(Submission submission, Result result) throws IOException, InterruptedException {
        Problem problem = submission.solution().problem();
        Run run = result.run();
        Verdict verdict = result.outcome().verdict();
        CaseReport report = new CaseReport(submission, result, workbench.out, CaseReport.Style.NESTED);
        List<String> notes = new ArrayList<>(List.of(report.reason()));
        if (verdict != Verdict.TLE
                && run.time().compareTo(problem.settings().limits().time()) > 0) {
            run.cpuTime().ifPresent(cpu -> notes.add("CPU time " + cpu.toMillis() + " ms"));
        }
        if (verdict.isFailure() && result.test().stored().isEmpty()) {
            notes.add("input: " + Workbench.showFromHere(result.test().inputFile(problem)));
        }
        notes.removeIf(String::isEmpty);
        String memory = run.peakBytes().isPresent()
                ? String.format(Locale.ROOT, "%6.1f MB", run.peakBytes().getAsLong() / (double) (1 << 20))
                : "memory not available on this system";
        workbench.out.println(String.format(
                        Locale.ROOT,
                        "  %-26s %s %5d ms  %s  %s",
                        Visible.text(result.test().name()),
                        verdict == Verdict.UNCHECKED
                                ? "-- "
                                : workbench.paint(verdict)
                                        + " ".repeat(3 - verdict.name().length()),
                        run.time().toMillis(),
                        memory,
                        String.join("; ", notes))
                .stripTrailing());
        if (caseName.isPresent() || (verdict.isFailure() && !explained)) {
            explained = true;
            report.printDetails();
        }
    }
}
