package workbench.problem;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import workbench.ToolException;

/** Reads the user's text files. */
public final class TextFiles {
    private TextFiles() {}

    /** The UTF-8 text of a file, without the byte order mark that Windows editors add. */
    public static String read(Path file) {
        try {
            String text = Files.readString(file);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (NoSuchFileException e) {
            throw new ToolException(file + ": no such file", e);
        } catch (CharacterCodingException e) {
            throw new ToolException(file + ": not UTF-8 text; save it as UTF-8", e);
        } catch (IOException e) {
            throw new ToolException(file + ": cannot read it: " + e.getMessage(), e);
        }
    }
}
