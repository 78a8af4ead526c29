package workbench.problem;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import workbench.OwnCode;

/** What a new problem's source files start as. The resources beside this class are the shipped templates. */
public enum Template {
    MAIN("Main"),
    SPEC("Spec");

    public final String className;

    Template(String className) {
        this.className = className;
    }

    /** Whether the Main is missing, or has the code that it started with, or that of today's or the shipped template. */
    public static boolean isMainUntouched(Problem problem) throws IOException {
        Path main = problem.source(MAIN.className);
        if (Files.notExists(main)) {
            return true;
        }
        String source = SourceText.read(main);
        String code = SourceText.code(source);
        Settings settings = problem.settings();
        return checksum(source).equals(settings.mainChecksum())
                || Stream.of(MAIN.text(problem.repository()), shipped("Main"))
                        .anyMatch(template -> SourceText.code(fill(template, problem, settings.title()))
                                .equals(code));
    }

    /** Comments and white space do not count, so other line ends or a formatter change nothing. */
    public static String checksum(String source) {
        CRC32 checksum = new CRC32();
        checksum.update(SourceText.code(source).getBytes(StandardCharsets.UTF_8));
        return "%08x".formatted(checksum.getValue());
    }

    /** The text of the new file. An empty template makes no file. */
    public Optional<String> fill(Problem problem, String title) throws IOException {
        String template = text(problem.repository());
        return template.isBlank() ? Optional.empty() : Optional.of(fill(template, problem, title));
    }

    /** The heading goes in last, so that nothing in the title is taken for a placeholder. */
    private static String fill(String template, Problem problem, String title) {
        return template.replace("{package}", problem.name())
                .replace("{heading}", asComment((problem.id() + " " + title).strip()));
    }

    private String text(Repository repository) throws IOException {
        Path own = repository.root().resolve("templates/" + className + ".txt");
        return Files.exists(own) ? TextFiles.read(own) : shipped(className);
    }

    private static String shipped(String name) throws IOException {
        return new String(OwnCode.read("workbench/problem/" + name + ".txt"), StandardCharsets.UTF_8);
    }

    /** Only plain characters stay, so nothing can end the comment or start a tag or a Unicode escape. */
    private static String asComment(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || " .,:;!?'\"()+-=_".indexOf(c) >= 0
                        ? Character.toString(c)
                        : "&#" + c + ";")
                .collect(Collectors.joining());
    }
}
