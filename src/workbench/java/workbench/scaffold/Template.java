package workbench.scaffold;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import workbench.compile.SourceText;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.TextFiles;

/** What a new problem's source files start as. */
public enum Template {
    MAIN("Main", 0xBA9B0C15, 0xE324C2DD),
    SPEC("Spec", 0xCC3F8AAF);

    private final String className;

    /** The hash codes of the templates that releases have shipped, since a file may be older than today's. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<Integer> shipped;

    Template(String className, Integer... shipped) {
        this.className = className;
        this.shipped = Set.of(shipped);
    }

    public Path file(Problem problem) {
        return problem.source(className);
    }

    /** Whether the problem's file is missing, or has no code but that of a shipped template, which does nothing. */
    public boolean isAsShipped(Problem problem) {
        return !Files.exists(file(problem))
                || shipped.contains(
                        ownCode(problem).replace(problem.name() + ";", "").hashCode());
    }

    /** The same, or no code but that of the repository's own template. */
    public boolean isUntouched(Problem problem) throws IOException {
        return isAsShipped(problem)
                || ownCode(problem)
                        .equals(SourceText.code(fill(problem, problem.settings().title())));
    }

    private String ownCode(Problem problem) {
        return SourceText.code(SourceText.read(file(problem)));
    }

    /** The heading goes in last, so that nothing in the title is taken for a placeholder. */
    String fill(Problem problem, String title) throws IOException {
        return text(problem.repository())
                .replace("{package}", problem.name())
                .replace("{heading}", asComment((problem.id() + " " + title).strip()));
    }

    /** The repository's own or, if it has none, the one that this jar was built with. */
    private String text(Repository repository) throws IOException {
        Path own = repository.templates().resolve(className + ".txt");
        if (Files.exists(own)) {
            return TextFiles.read(own);
        }
        try (InputStream builtIn = Template.class.getResourceAsStream(className + ".txt")) {
            return new String(builtIn.readAllBytes(), StandardCharsets.UTF_8);
        }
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
