package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbench.judge.Hint;
import workbench.judge.Outcome;
import workbench.judge.Result;
import workbench.judge.Result.Case;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.problem.Problem;
import workbench.process.StackTrace;

/** Explains one case: in a line, or with its input, both outputs and standard error. */
final class CaseReport {
    enum Style {
        /** Indented under a case's line, with the first difference always marked. */
        NESTED,
        /** Short texts stand bare, ready to be copied. */
        BARE
    }

    private interface WholeText {
        Path file() throws IOException;
    }

    private static final String TWO_CAUSES =
            "Does the recursion always reach its base case? If it does, it may be too deep for the stack.";

    private final Submission submission;
    private final Result result;
    private final Optional<StackTrace> trace;
    private final PrintWriter out;
    private final Style style;
    private Optional<IOException> writeFailure = Optional.empty();

    CaseReport(Submission submission, Result result, PrintWriter out, Style style) {
        this.submission = submission;
        this.result = result;
        this.out = out;
        this.style = style;
        trace = submission.stackTrace(result.run());
    }

    /** The reason for the verdict and any exception, in one line. It is empty if all went well. */
    String reason() {
        String reason = result.outcome().reason();
        return trace.map(found -> (reason.isEmpty() ? "" : reason + "; ")
                        + (found.isUncaught() ? "uncaught " : reason.isEmpty() ? "printed " : "")
                        + Visible.text(Excerpt.window(found.exception(), 0))
                        + submission.at(found))
                .orElse(reason);
    }

    /** A file that cannot be written is reported at the end, so that it hides nothing. */
    void printDetails() throws IOException, InterruptedException {
        Problem problem = submission.problem();
        Case test = result.test();
        String expected = test.expected().orElse("");
        String actual = result.run().output();
        Optional<Outcome.Lines> difference = result.outcome().difference();
        Excerpt answer = Excerpt.start(expected);
        Excerpt output = Excerpt.start(actual);
        if (difference.isPresent() && (style == Style.NESTED || answer.isCut() || output.isCut())) {
            Outcome.Lines at = difference.get();
            answer = Excerpt.around(expected, at.expected(), Excerpt.line(actual, at.actual()));
            output = Excerpt.around(actual, at.actual(), Excerpt.line(expected, at.expected()));
        }
        print("Input", Excerpt.start(test.input()), () -> test.inputFile(problem));
        // A checker with no brute force has no answer to show.
        if (!expected.isEmpty() || difference.isPresent()) {
            print("Expected", answer, () -> test.answerFile(problem));
        }
        print("Actual", output, () -> problem.writeFailure(test.name(), ".actual", actual));

        String errors = submission.inOwnFiles(result.run().errors());
        WholeText wholeErrors = () -> problem.writeFailure(test.name(), ".err", errors);
        String prints = trace.map(StackTrace::otherText).orElse(errors);
        if (!prints.isBlank()) {
            print("Standard error", Excerpt.start(prints), wholeErrors);
        }
        if (trace.isPresent()) {
            List<String> kept = trace.get().shortened(submission.ownPath());
            print(
                    "Exception",
                    new Excerpt(Excerpt.ofTrace(kept), !kept.equals(trace.get().lines())),
                    wholeErrors);
        }
        printStackHint();
        if (result.outcome().verdict() == Verdict.WA && difference.isPresent()) {
            Hint.of(expected, actual, problem.settings().matching()).ifPresent(this::heading);
        }
        if (writeFailure.isPresent()) {
            throw writeFailure.get();
        }
    }

    private void printStackHint() throws IOException, InterruptedException {
        Verdict verdict = result.outcome().verdict();
        if (trace.filter(StackTrace::isOverflow).isPresent()) {
            heading("The stack overflowed. " + TWO_CAUSES);
        } else if (trace.isEmpty() && (verdict == Verdict.TLE || verdict == Verdict.MLE)) {
            submission
                    .overflowOnSmallStack(result.test().input())
                    .ifPresent(overflow -> heading("The stack grows past " + Submission.SMALL_STACK_MB + " MB"
                            + submission.at(overflow)
                            + ". " + TWO_CAUSES));
        }
    }

    private void print(String title, Excerpt excerpt, WholeText whole) {
        String indent = style == Style.NESTED ? "      " : "";
        heading(title + ":");
        (excerpt.lines().isEmpty() ? List.of("(nothing)") : excerpt.lines())
                .forEach(line -> out.println(indent + line));
        if (excerpt.isCut()) {
            try {
                out.println(indent + "(cut; the whole text is in " + Workbench.showFromHere(whole.file()) + ")");
            } catch (IOException e) {
                out.println(indent + "(cut)");
                writeFailure = Optional.of(e);
            }
        }
    }

    private void heading(String text) {
        out.println((style == Style.NESTED ? "    " : System.lineSeparator()) + text);
    }
}
