package workbench.problem;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbench.ToolException;

/** A quick look at a Java file, without the compiler. It is not decoded strictly: that is for the compiler to do. */
public final class SourceText {
    private static final String TEXT_BLOCK = "\"\"\"(?:[^\"\\\\]++|\\\\(?s:.)|\"(?!\"\"))*+\"\"\"";
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
    private static final String CHARACTER = "'(?:[^'\\\\\\n]++|\\\\.)*+'";

    /** Matches a comment, or a literal in group 1. A literal may hold text that looks like a comment. */
    private static final Pattern COMMENT =
            Pattern.compile("(" + TEXT_BLOCK + "|" + STRING + "|" + CHARACTER + ")|(?s:/\\*.*?\\*/)|//[^\\r\\n]*");

    private static final Pattern BRACE_OR_CLASS =
            Pattern.compile("[{}]|\\b(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)");

    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    private static final Pattern MAIN_WITH_CODE = Pattern.compile(MAIN.pattern() + "[^{]*+\\{\\s*+[^}]");

    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s([^;]+);");

    private SourceText() {}

    /** It is "" if there is no package line. */
    public static String packageOf(String source) {
        Matcher line = PACKAGE.matcher(withoutTexts(source));
        return line.find() ? code(line.group(1)) : "";
    }

    /** The full names of the classes that stand inside no other class. */
    static Set<String> topLevelClasses(String source) {
        String packageName = packageOf(source);
        Set<String> names = new LinkedHashSet<>();
        int depth = 0;
        Matcher found = BRACE_OR_CLASS.matcher(withoutTexts(source));
        while (found.find()) {
            if (found.group(1) == null) {
                depth += found.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                names.add(packageName.isEmpty() ? found.group(1) : packageName + "." + found.group(1));
            }
        }
        return names;
    }

    public static boolean mayHaveMain(Path file) {
        return mayHaveMain(file, StandardCharsets.UTF_8);
    }

    public static boolean mayHaveMain(Path file, Charset charset) {
        return MAIN.matcher(withoutTexts(read(file, charset))).find();
    }

    /** An IDE makes a {@code main} that is empty, or holds only a comment. */
    public static boolean hasCodeInMain(Path file) {
        return MAIN_WITH_CODE.matcher(withoutTexts(read(file))).find();
    }

    /** A source without its comments, strings and character literals. */
    public static String withoutTexts(String source) {
        return COMMENT.matcher(source).replaceAll(" ");
    }

    /** A source without its comments and blanks. */
    public static String code(String source) {
        return COMMENT.matcher(source).replaceAll("$1").replaceAll("[\\s\\uFEFF]+", "");
    }

    public static String read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    private static String read(Path file, Charset charset) {
        try {
            return new String(Files.readAllBytes(file), charset);
        } catch (IOException e) {
            throw new ToolException(file + ": cannot read it: " + e.getMessage(), e);
        }
    }
}
