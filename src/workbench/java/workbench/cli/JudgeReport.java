package workbench.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import workbench.judge.Judge;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.Site;
import workbench.problem.Template;
import workbench.process.Limits;
import workbench.process.Run;

/** What {@code judge} prints about one problem: a heading, a line for each case, and a summary. */
final class JudgeReport implements Judge.Observer {
    private static final long TINY_LIMIT_BYTES = 16 << 20;

    private final Workbench workbench;
    private final Referee referee;
    private final Submission submission;
    private final Problem problem;
    private final Settings settings;
    private final boolean explainAll;
    private boolean explainedFailure;
    private Optional<String> caveat = Optional.empty();
    private Optional<String> doubt = Optional.empty();

    /** Without {@code explainAll}, the first failure is shown in full, and so is a short input with no answer. */
    JudgeReport(Workbench workbench, Submission submission, Referee referee, boolean explainAll) {
        this.workbench = workbench;
        this.referee = referee;
        this.submission = submission;
        this.explainAll = explainAll;
        problem = submission.problem();
        settings = problem.settings();
    }

    void printHeading() {
        workbench.out.printf(
                "%s: %d ms, %s%s%n",
                Visible.text(problem.heading()),
                settings.limits().time().toMillis(),
                settings.limits().memoryBytes() == Limits.ANY_MEMORY
                        ? "memory not judged, since a JVM alone needs more than "
                                + (settings.stated().memoryBytes() >> 20) + " MB"
                        : (settings.limits().memoryBytes() >> 20) + " MB",
                settings.site() == Site.BAEKJOON ? "" : " (judge: " + settings.site() + ")");
        workbench.mention("Judging", submission.solution()).ifPresent(workbench.out::println);
    }

    @Override
    public void judged(Result result) throws IOException, InterruptedException {
        Run run = result.run();
        caveat = caveat.or(() -> submission.caveat(run));
        doubt = doubt.or(() -> referee.doubt(result));
        Verdict verdict = result.outcome().verdict();
        CaseReport report = new CaseReport(submission, result, workbench.out, CaseReport.Style.NESTED);
        List<String> notes = new ArrayList<>(List.of(report.reason()));
        if (verdict != Verdict.TLE && run.time().compareTo(settings.limits().time()) > 0) {
            notes.add("CPU time " + run.cpuTime().toMillis() + " ms");
        }
        boolean failed = result.outcome().needsExplaining();
        if (failed && result.test().stored().isEmpty()) {
            notes.add(result.test().inputNote(problem, Workbench::showFromHere));
        }
        notes.removeIf(String::isEmpty);
        String line = "  %-26s %s %5d ms  %s  %s"
                .formatted(
                        Visible.text(result.test().name()),
                        column(verdict),
                        run.time().toMillis(),
                        memory(run),
                        String.join("; ", notes));
        workbench.out.println(line.stripTrailing());
        // The user checks the output of a short input by eye. A long input is there to test speed.
        boolean isForTheEye = result.test().stored().isPresent()
                && result.test().expected().isEmpty()
                && !Excerpt.start(result.test().input()).isCut();
        if (explainAll || isForTheEye || (failed && !explainedFailure)) {
            explainedFailure |= failed;
            report.printDetails();
        }
    }

    /** {@code leftOut} tells which cases were not chosen, or why the Spec added none. */
    void printSummary(Judge.Summary summary, Optional<String> leftOut, Optional<String> silence) throws IOException {
        int unchecked = summary.count(Verdict.UNCHECKED);
        int notRun = summary.total() - summary.verdicts().size();
        boolean isAccepted = summary.verdict() == Verdict.AC;
        // "AC, 1 of 2 cases passed" would read like a failure.
        boolean hasPassedCases = isAccepted || summary.counterexample().isPresent();
        int counted = summary.total() - (hasPassedCases ? unchecked : 0);
        String notChecked = hasPassedCases
                ? "; " + unchecked + " more ran with no answer to check"
                : "; on " + unchecked + " the answer was not checked";
        workbench.out.println(problem.id() + ": " + workbench.paint(summary.verdict())
                + (summary.counterexample().isPresent() ? " on a generated input, after " : ", ")
                + summary.count(Verdict.AC) + " of " + counted + " cases passed"
                + (unchecked > 0 ? notChecked : "")
                + (notRun > 0 ? "; " + notRun + " not run after repeated time-outs" : "")
                + leftOut.map(text -> "; " + text).orElse(""));
        doubt.or(() -> silence).ifPresent(workbench.out::println);
        if (!isAccepted && submission.solution().isMain() && Template.isMainUntouched(problem)) {
            workbench.out.println(Workbench.showFromHere(problem.source("Main"))
                    + " has not been touched: it is still the template. Write your solution there, and save it.");
        }
        if (isAccepted && !settings.solved()) {
            workbench.out.println(
                    "mvn test still skips this problem, because problem.properties has " + Key.SOLVED + "=false.");
        }
        caveat.ifPresent(workbench.out::println);
        if (summary.count(Verdict.MLE) > 0
                && settings.site() == Site.BAEKJOON
                && settings.stated().memoryBytes() <= TINY_LIMIT_BYTES) {
            workbench.out.println(
                    "Some pages with so small a limit give Java its own limit further down. If this page does, set "
                            + Key.MEMORY_LIMIT_MB + " to that limit, and " + Key.EXTRA_MEMORY
                            + "=false, in problem.properties.");
        }
    }

    /** Padded by hand, since colour codes take no room. */
    private String column(Verdict verdict) {
        return verdict == Verdict.UNCHECKED
                ? "-- "
                : workbench.paint(verdict) + " ".repeat(3 - verdict.name().length());
    }

    private static String memory(Run run) {
        return run.memoryBytes() > 0
                ? String.format(Locale.ROOT, "%6.1f MB", run.memoryBytes() / (double) (1 << 20))
                : "     - MB";
    }
}
