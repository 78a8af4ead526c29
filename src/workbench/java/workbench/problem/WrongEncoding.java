package workbench.problem;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import workbench.ToolException;

/** A file holds bytes that its charset does not allow. */
public final class WrongEncoding extends ToolException {
    private static final long serialVersionUID = 1L;

    private final String finding;

    WrongEncoding(Path file, Charset charset) {
        this(file + ": not " + shortName(charset) + " text", charset);
    }

    private WrongEncoding(String finding, Charset charset) {
        super(finding + (charset.equals(StandardCharsets.UTF_8) ? "; save it as UTF-8" : ""));
        this.finding = finding;
    }

    /** The message without its advice, for a command that has better advice. */
    public String finding() {
        return finding;
    }

    /** Java's own name for code page 949 is x-windows-949, which nobody types. */
    private static String shortName(Charset charset) {
        return charset.aliases().contains("ms949") ? "MS949" : charset.name();
    }
}
