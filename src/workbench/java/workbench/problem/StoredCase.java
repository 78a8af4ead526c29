package workbench.problem;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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
        return answer(StandardCharsets.UTF_8);
    }

    /** For a case that comes from elsewhere. Call this only if the case has an answer. */
    public CaseText text(Charset charset) {
        return new CaseText(TextFiles.readCase(inputFile, charset), answer(charset));
    }

    private String answer(Charset charset) {
        // A CR alone would pass for a blank within a line.
        String answer = TextFiles.readCase(answerFiles.get(0), charset).replaceAll("\r(?!\r*+\n)", "\n");
        for (Path other : answerFiles.subList(1, answerFiles.size())) {
            if (!TextFiles.normalized(answer).equals(TextFiles.normalized(TextFiles.readCase(other, charset)))) {
                throw new ToolException(answerFiles.get(0) + " and " + other + " differ; keep the right one");
            }
        }
        return answer;
    }
}
