package workbench.compile;

import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import workbench.problem.TextFiles;

/** A Java file as the compiler sees it. Text from the disk is UTF-8 with LF line ends and no byte order mark. */
public final class SourceFile extends SimpleJavaFileObject {
    private final Path path;
    private final boolean hasAnyName;
    private String text;

    private SourceFile(Path path, boolean hasAnyName, String text) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.hasAnyName = hasAnyName;
        this.text = text;
    }

    /** A file of the repository, named after its public class. It is read when the compiler first needs it. */
    public static SourceFile of(Path path) {
        return new SourceFile(path, false, null);
    }

    /** A file whose name says nothing of its classes. */
    public static SourceFile anyName(Path path) {
        return anyName(path, read(path));
    }

    /** Text that stands for the file {@code path}. */
    public static SourceFile anyName(Path path, String text) {
        return new SourceFile(path, true, text);
    }

    public Path path() {
        return path;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        if (text == null) {
            text = read(path);
        }
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        // The compiler also asks whether a file is package-info or module-info.
        return (hasAnyName && !simpleName.contains("-")) || super.isNameCompatible(simpleName, kind);
    }

    private static String read(Path path) {
        // The bundler knows no other line end.
        return TextFiles.withLfLineEnds(TextFiles.read(path));
    }
}
