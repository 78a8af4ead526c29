package workbench.problem;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbench.ToolException;

/** A quick look at a Java file, without the compiler. It is not decoded strictly: that is for the compiler to do. */
public final class SourceText {
    /** Matches a comment, or a string in group 1. A string may hold text that looks like a comment. */
    private static final Pattern COMMENT =
            Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")|(?s:/\\*.*?\\*/)|//[^\\r\\n]*");

    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s([^;]+);");

    private SourceText() {}

    /** It is "" if there is no package line. */
    public static String packageOf(String source) {
        Matcher line = PACKAGE.matcher(withoutTexts(source));
        return line.find() ? code(line.group(1)) : "";
    }

    public static boolean mayHaveMain(Path file) {
        return MAIN.matcher(withoutTexts(read(file))).find();
    }

    /** A source without its comments and strings. */
    public static String withoutTexts(String source) {
        return COMMENT.matcher(source).replaceAll(" ");
    }

    /** A source without its comments and blanks. */
    public static String code(String source) {
        return COMMENT.matcher(source).replaceAll("$1").replaceAll("[\\s\\uFEFF]+", "");
    }

    public static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new ToolException(file + ": cannot read it: " + e.getMessage(), e);
        }
    }
}
