package workbench.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import workbench.ToolException;

/** A file {@code NAME.in}, whose answer is {@code NAME.out} or else {@code NAME.ans}. */
public record StoredCase(Path inputFile) {
    static final String INPUT = ".in";

    public String name() {
        String file = inputFile.getFileName().toString();
        return file.substring(0, file.length() - INPUT.length());
    }

    public String input() {
        return text(inputFile);
    }

    public String answer() {
        return text(answerFile());
    }

    public Path answerFile() {
        return Stream.of(".out", ".ans")
                .map(ending -> inputFile.resolveSibling(name() + ending))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new ToolException(inputFile + " has no answer; add " + name() + ".out beside it"));
    }

    /** Old DOS tools end a file with Ctrl-Z, which is not part of its text. */
    private static String text(Path file) {
        String text = TextFiles.read(file);
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }
}
