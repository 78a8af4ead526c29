package workbench.judge;

import java.util.ArrayList;
import java.util.List;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.spec.Answers;

/** Words what is known against a brute force. A "difference" is a generated case that the solution has failed. */
record Blame(Problem problem, Answers answers) {
    static final String HOW_TO_DECLINE =
            "To decline an input that is too large, write: if (n > 20) throw new UnsupportedOperationException();";

    private static final String WHOLE_ANSWER =
            "The checker judges the brute force too, so let it print a whole answer, not only the best value.";

    private static final int SHOWN_LINES = 10;

    /** For a wrong answer where nothing tells which program is right. */
    String doubt() {
        String checker = answers.spec().checker().isEmpty()
                ? "%nIf several answers are right, write a checker.".formatted()
                : "";
        return "The expected answer comes from the brute force in " + answers.shownPath() + ". " + HOW_TO_DECLINE
                + checker;
    }

    /** For an empty answer that may have been meant as a decline. */
    String doubtOfSilence() {
        return "The brute force in " + answers.shownPath() + " printed nothing, which counts as an empty answer. "
                + HOW_TO_DECLINE + " A catch must throw it again, or call printStackTrace().";
    }

    /** A crash of the solution stands without an answer, so this shows no generated case. */
    ToolException wrongOnStored(Result stored) {
        List<String> details = new ArrayList<>(
                quote("The stored answer:", stored.test().expected().orElseThrow()));
        details.addAll(quote("The brute force's answer:", stored.run().output()));
        details.add(answers.spec().checker().isPresent() ? WHOLE_ANSWER : HOW_TO_DECLINE);
        return new ToolException(
                answers.shownPath() + ": the brute force is wrong on the stored case "
                        + stored.test().name() + ", " + stored.outcome().reason(),
                details);
    }

    ToolException rejected(String reason) {
        return new ToolException(
                answers.shownPath() + ": the checker rejects the brute force's own output: " + reason,
                List.of(WHOLE_ANSWER));
    }

    /** The brute force may be right on this input, so the user gets to see it. */
    ToolException showing(Result difference, ToolException mistake) {
        Result.Case test = difference.test();
        List<String> details = new ArrayList<>(mistake.trace());
        details.add(
                "The two programs differ on a generated input. It is not saved as a case, because its answer may be wrong.");
        details.addAll(quote("The input:", test.input()));
        details.addAll(quote("The brute force's output:", test.expected().orElseThrow()));
        details.addAll(quote("The solution's output:", difference.run().output()));
        details.add(test.inputNote(problem, problem.repository()::show));
        return new ToolException(mistake.getMessage(), details);
    }

    private static List<String> quote(String heading, String text) {
        List<String> quoted = new ArrayList<>(List.of(heading));
        (text.isBlank() ? "(nothing)" : text)
                .lines()
                .limit(SHOWN_LINES + 1)
                .forEach(line -> quoted.add("  " + (quoted.size() > SHOWN_LINES ? "..." : "%.200s".formatted(line))));
        return quoted;
    }
}
