package project;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import support.Checkout;
import workbench.problem.SourceText;

/** The pages that this project ships. The owner's own pages are never checked. */
public final class Manual {
    static final List<String> PAGES = List.of(
            "README.md",
            "docs/add-a-problem.md",
            "docs/judges.md",
            "docs/layout.md",
            "docs/old-solutions.md",
            "docs/performance.md",
            "docs/problem-files.md",
            "docs/workbench.md",
            "docs/problems/1074.md",
            "docs/problems/1780.md",
            "docs/problems/1992.md",
            "docs/problems/2630.md",
            "docs/problems/2967.md");

    /** The shipped README ends with this comment. A README without it is the owner's. */
    private static final String END_OF_README = "<!-- mvn verify checks";

    private Manual() {}

    /** Skips the test if the owner has deleted the docs, or a problem that they link to. */
    public static void assumePresent() {
        assumeTrue(
                Files.exists(path("docs/workbench.md")) && Files.exists(path("CHANGELOG.md")), "the docs were deleted");
        Stream.of(1074, 1780, 1992, 2630, 2967).forEach(Checkout::problem);
    }

    static Path path(String page) {
        return Checkout.REPOSITORY.root().resolve(page);
    }

    static String text(String page) throws IOException {
        assumePresent();
        if (!page.equals("README.md")) {
            return Files.readString(path(page));
        }
        // The owner's README may be in any encoding.
        String text = Files.exists(path(page)) ? SourceText.read(path(page)) : "";
        assumeTrue(text.contains(END_OF_README), "the README is the owner's");
        return text.substring(0, text.indexOf(END_OF_README));
    }
}
