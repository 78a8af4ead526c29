package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import workbench.ToolException;

/** A file {@code NAME.in}, whose answer is {@code NAME.out} or else {@code NAME.ans}. */
public record StoredCase(Path inputFile) {
    static final String INPUT = ".in";
    /** The first is the one that gets written. */
    private static final List<String> ANSWERS = List.of(".out", ".ans");

    static StoredCase in(Path folder, String name) {
        return new StoredCase(folder.resolve(name + INPUT));
    }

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
        return answerFiles()
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new ToolException(inputFile + " has no answer; add " + name() + ".out beside it"));
    }

    /** Whether no file has this case's name yet. */
    boolean isFree() {
        return !Files.exists(inputFile) && answerFiles().noneMatch(Files::exists);
    }

    /** Writes the answer first, so that no input is ever without one. Returns the file of the input. */
    Path write(String input, String answer, OpenOption... options) throws IOException {
        Files.writeString(answerFiles().findFirst().orElseThrow(), answer, options);
        return Files.writeString(inputFile, input, options);
    }

    private Stream<Path> answerFiles() {
        return ANSWERS.stream().map(ending -> inputFile.resolveSibling(name() + ending));
    }

    /** Old DOS tools end a file with Ctrl-Z, which is not part of its text. */
    private static String text(Path file) {
        String text = TextFiles.read(file);
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }
}
