package workbench.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.compile.Companions;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Judge;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.Settings;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Scratch;

@Command(name = "judge", description = "Judges the bundle on the stored and the generated cases.")
final class JudgeCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID", description = "The problems' numbers. By default, every problem.")
    private List<String> ids = new ArrayList<>();

    @Mixin
    private SourceOption source;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (source.file.isPresent() && ids.size() != 1) {
            throw new ToolException("--source needs exactly one problem ID");
        }
        Workbench.requireCompiler();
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
                exitCode = judge(problem, scratch) == Verdict.AC ? Exit.SUCCESS : Exit.VERDICT;
            } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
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

    private Verdict judge(Problem problem, Scratch scratch) throws IOException, InterruptedException {
        Settings settings = problem.settings();
        Program program;
        try {
            program = Submission.of(Solution.of(problem, source.file), scratch).program();
        } catch (CompileException e) {
            workbench.out.println(Verdicts.compileError(problem, e));
            return Verdict.CE;
        }
        Judge judge = new Judge(problem, settings, Companions.spec(problem, scratch));
        workbench.out.println(problem.heading() + ": "
                + settings.limits().time().toMillis() + " ms, "
                + (settings.limits().memoryBytes() >> 20) + " MB");
        Judge.Summary summary = judge.judge(program, this::print);
        workbench.out.println(problem.id() + ": " + Verdicts.paint(summary.verdict()) + ", " + summary.passed() + " of "
                + summary.total() + " cases passed"
                + (summary.skipped() > 0 ? "; " + summary.skipped() + " not run after repeated time-outs" : ""));
        return summary.verdict();
    }

    private void print(Judge.Result result) {
        Run run = result.run();
        Verdict verdict = result.outcome().verdict();
        String memory = run.peakBytes().isPresent()
                ? String.format(Locale.ROOT, "%6.1f MB", run.peakBytes().getAsLong() / (double) (1 << 20))
                : "memory not available on this system";
        workbench.out.println(String.format(
                Locale.ROOT,
                "  %-26s %s%s %5d ms  %s",
                result.name(),
                Verdicts.paint(verdict),
                " ".repeat(3 - verdict.name().length()),
                run.time().toMillis(),
                memory));
        result.outcome().reason().lines().forEach(line -> workbench.out.println("      " + line));
        result.savedInput().ifPresent(file -> workbench.out.println("      input: " + Workbench.showFromHere(file)));
    }
}
