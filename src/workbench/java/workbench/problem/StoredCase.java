package workbench.problem;

import java.nio.file.Path;
import java.util.List;
import workbench.ToolException;

/** An input file in {@code testdata}, and the files beside it that claim to be its answer. */
public record StoredCase(String name, Path inputFile, List<Path> answerFiles) {
    public String input() {
        return TextFiles.readCase(inputFile);
    }

    public boolean hasAnswer() {
        return !answerFiles.isEmpty();
    }

    /** Call this only if the case has an answer. */
    public String answer() {
        // A CR alone would pass for a blank within a line.
        String answer = TextFiles.readCase(answerFiles.get(0)).replaceAll("\r(?!\r*+\n)", "\n");
        for (Path other : answerFiles.subList(1, answerFiles.size())) {
            if (!TextFiles.normalized(answer).equals(TextFiles.normalized(TextFiles.readCase(other)))) {
                throw new ToolException(answerFiles.get(0) + " and " + other + " differ; keep the right one");
            }
        }
        return answer;
    }
}
