package workbench.compile;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import workbench.problem.TextFiles;

/** A Java file as the compiler sees it. Text from the disk has LF line ends and no byte order mark. */
public final class SourceFile extends SimpleJavaFileObject {
    private final Path path;
    private final boolean hasAnyName;
    private final Charset charset;
    private String text;

    private SourceFile(Path path, boolean hasAnyName, Charset charset, String text) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.hasAnyName = hasAnyName;
        this.charset = charset;
        this.text = text;
    }

    /** A file of the repository, named after its public class. It is read when the compiler first needs it. */
    public static SourceFile of(Path path) {
        return of(path, StandardCharsets.UTF_8);
    }

    static SourceFile of(Path path, Charset charset) {
        return new SourceFile(path, false, charset, null);
    }

    /** A file whose name says nothing of its classes. */
    public static SourceFile anyName(Path path) {
        return anyName(path, read(path, StandardCharsets.UTF_8));
    }

    /** An old solution, with its own line ends. Its helpers are read with the same charset. */
    public static SourceFile old(Path path, Charset charset) {
        return new SourceFile(path, true, charset, TextFiles.read(path, charset));
    }

    /** Text that stands for the file {@code path}. */
    public static SourceFile anyName(Path path, String text) {
        return new SourceFile(path, true, StandardCharsets.UTF_8, text);
    }

    Charset charset() {
        return charset;
    }

    public Path path() {
        return path;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        if (text == null) {
            text = read(path, charset);
        }
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        // The compiler also asks whether a file is package-info or module-info.
        return (hasAnyName && !simpleName.contains("-")) || super.isNameCompatible(simpleName, kind);
    }

    private static String read(Path path, Charset charset) {
        // The bundler knows no other line end.
        return TextFiles.withLfLineEnds(TextFiles.read(path, charset));
    }
}
