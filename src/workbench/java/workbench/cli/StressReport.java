package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbench.Phrases;
import workbench.ToolException;
import workbench.judge.BruteForce;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.Problem;
import workbench.stress.Findings;

/** What {@code stress} prints about a search. {@code judge} shows its search with this too. */
record StressReport(
        Workbench workbench, Submission submission, BruteForce bruteForce, Referee referee, Findings findings) {
    /** Why a search with no counterexample is no pass. */
    Optional<String> whyNoVerdict() {
        String all = "all " + findings.ran();
        if (findings.ranNothing()) {
            String cause = bruteForce.shownPath() + ": " + bruteForce.whyNoAnswers() + adviceOnSkips();
            return Optional.of(findings.error().map(ToolException::getMessage).orElse(cause));
        } else if (findings.hadOnlyOneInput() && findings.skipped() == 0) {
            return Optional.of(all + " cases had the same input, so the generator ignores its seed");
        } else if (findings.hadOnlyOneInput()) {
            return Optional.of("all checked cases had the same input" + skipped());
        } else if (findings.hadOnlyEmptyAnswers()) {
            return Optional.of(all + " answers of " + bruteForce.shownPath() + " were empty" + skipped()
                    + "; a catch may hide a crash, or the generated inputs may be illegal or too plain");
        }
        return Optional.empty();
    }

    /** Returns the exit code. */
    int printPass(Optional<Path> inputFile, long seed, String remark, boolean checked) {
        Problem problem = submission.problem();
        if (findings.crash().isPresent()) {
            Result passed = findings.crash().get();
            workbench.err.println("warning: a case passed with "
                    + caseReport(passed).reason() + "; " + passed.test().inputNote(problem, Workbench::showFromHere));
        }
        if (findings.ranNothing()) {
            String limit = " (it gets " + workbench.budgets.searching().toMillis() + " ms for an input";
            String cause = bruteForce.whyNoAnswers() + limit + (inputFile.isPresent() ? ")" : "; seed " + seed + ")");
            throw new ToolException(bruteForce.silence().orElse("no case was checked: " + cause + adviceOnSkips()));
        } else if (whyNoVerdict().isPresent()) {
            throw new ToolException("no verdict: " + whyNoVerdict().get());
        }
        String tried = inputFile
                .map(file -> "on " + file)
                .orElse("in " + findings.ran() + " cases (seed " + seed + "); "
                        + Phrases.count(findings.different(), "different input"));
        workbench.out.println(problem.id()
                + (checked ? ": no counterexample " : ": no crash or time-out ")
                + tried
                + skipped()
                + remark
                + (checked ? "" : "; no answer was checked, since there is no brute force"));
        bruteForce.silence().ifPresent(workbench.out::println);
        return checked ? Exit.SUCCESS : Exit.ERROR;
    }

    /** The notes follow the case, even if a long text could not be written to its file. */
    void printCounterexample(List<String> notes) throws IOException, InterruptedException {
        Result found = findings.counterexample().orElseThrow();
        CaseReport report = caseReport(found);
        workbench.out.println(submission.problem().id() + ": "
                + workbench.paint(found.outcome().verdict()) + " on case " + findings.cases() + ", " + report.reason()
                + skipped());
        try {
            report.printDetails();
        } finally {
            workbench.out.println();
            referee.doubt(found).ifPresent(workbench.out::println);
            notes.forEach(workbench.out::println);
        }
    }

    void printWhereItIsKept(boolean save, List<String> repeat) throws IOException, InterruptedException {
        Problem problem = submission.problem();
        workbench.out.println(keep(problem, findings.counterexample().orElseThrow(), save));
        workbench.out.println("Repeat: " + workbench.command(problem.repository(), repeat.toArray(String[]::new)));
    }

    String skipped() {
        return findings.skipped() == 0
                ? ""
                : "; skipped " + findings.skipped() + " that the brute force could not answer" + adviceOnSkips();
    }

    /** Smaller inputs would not help a brute force that is not written yet. */
    private String adviceOnSkips() {
        return findings.skippedNineInTen()
                        && findings.counterexample().isEmpty()
                        && bruteForce.silence().isEmpty()
                ? "; make the inputs smaller, or in a Spec use size for each number that makes the brute force slow"
                : "";
    }

    private CaseReport caseReport(Result result) {
        return new CaseReport(submission, result, workbench.out, CaseReport.Style.BARE);
    }

    /** Writes the case to a file, and returns the line that names the file. */
    private String keep(Problem problem, Result found, boolean save) throws IOException, InterruptedException {
        Result.Case test = found.test();
        Optional<String> refusal = save ? referee.whyNotToSave(test) : Optional.empty();
        if (!save || refusal.isPresent()) {
            return refusal.map(why -> "Not saved, since " + why + ". ").orElse("") + "Input file: "
                    + Workbench.showFromHere(test.inputFile(problem));
        }
        CaseText text = new CaseText(test.input(), test.expected().orElseThrow());
        CaseWriter.Added added =
                CaseWriter.add(problem.caseFolder(), "stress", List.of(text)).get(0);
        return (added.isNew() ? "Saved: " : "Saved already: ")
                + Workbench.showFromHere(added.inputFile())
                + added.differing()
                        .map(file -> "; the brute force disagrees with " + Workbench.showFromHere(file))
                        .orElse("")
                + (added.isNew() && referee.restsOnSilence(found)
                        ? " with an empty answer. Delete this case if the brute force meant to decline it."
                        : "");
    }
}
