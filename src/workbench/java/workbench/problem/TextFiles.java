package workbench.problem;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import workbench.ToolException;

/** Reads the user's text files. */
public final class TextFiles {
    /** A case is held in memory several times over, and one string holds 1 GB at most. */
    private static final long MAX_BYTES =
            Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8);

    private TextFiles() {}

    /** An input or an answer. Old DOS tools end a file with Ctrl-Z, which is not part of its text. */
    public static String readCase(Path file) {
        return readCase(file, StandardCharsets.UTF_8);
    }

    static String readCase(Path file, Charset charset) {
        String text = read(file, charset);
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }

    /** For telling whether two texts are the same: the kind of line end and the blanks at the very end do not count. */
    static String normalized(String text) {
        return withLfLineEnds(text).stripTrailing();
    }

    public static String withLfLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The UTF-8 text of a file, without the byte order mark that Windows editors add. */
    public static String read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    /** Throws {@link WrongEncoding} for any byte that the charset does not allow. */
    public static String read(Path file, Charset charset) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new ToolException(file + ": too large; with the memory of this Java (java -Xmx), the limit is "
                        + (MAX_BYTES >> 20) + " MB");
            }
            String text = charset.newDecoder()
                    .decode(ByteBuffer.wrap(Files.readAllBytes(file)))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (NoSuchFileException e) {
            throw new ToolException(file + ": no such file", e);
        } catch (CharacterCodingException e) {
            throw new WrongEncoding(file, charset);
        } catch (IOException e) {
            throw new ToolException(file + ": cannot read it: " + e.getMessage(), e);
        }
    }
}
