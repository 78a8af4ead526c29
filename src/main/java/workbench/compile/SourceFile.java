package workbench.compile;

import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import workbench.problem.TextFiles;

/** A Java file as the compiler sees it: UTF-8 text with LF line ends and no byte order mark. */
public final class SourceFile extends SimpleJavaFileObject {
    private final Path path;
    private final String className;
    private String text;

    private SourceFile(Path path, String className, String text) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.className = className;
        this.text = text;
    }

    /** A file that is read when the compiler first needs it. */
    public static SourceFile of(Path path) {
        String name = path.getFileName().toString();
        return new SourceFile(path, name.substring(0, name.length() - Kind.SOURCE.extension.length()), null);
    }

    /** Text that a judge would save as {@code Main.java}. Errors name {@code path}. */
    public static SourceFile submitted(Path path, String text) {
        return new SourceFile(path, "Main", text);
    }

    public Path path() {
        return path;
    }

    public String text() {
        if (text == null) {
            text = TextFiles.read(path).replace("\r\n", "\n").replace('\r', '\n');
        }
        return text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && simpleName.equals(className);
    }
}
