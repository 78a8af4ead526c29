package support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.ProblemSpec;
import org.junit.jupiter.api.Assumptions;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Skip;
import workbench.problem.FileTree;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.SourceText;
import workbench.process.ClassPathLink;
import workbench.process.Scratch;

/** This repository, as Maven has compiled it. */
public final class Checkout {
    public static final Repository REPOSITORY = Repository.around(Path.of("")).orElseThrow();

    /** The ID that {@code -Dproblem} names. */
    public static final Optional<String> NAMED = Optional.ofNullable(System.getProperty("problem"));

    /** The class path of the solutions. */
    public static final Path CLASSES = linkTo(List.of(REPOSITORY.target().resolve("classes")));

    private static final Pattern TEST_ANNOTATION = Pattern.compile("@[\\w.]*Test(Factory|Template)?\\b");

    private Checkout() {}

    /** A class path for another JVM. It lasts until this JVM ends. */
    public static Path linkTo(List<Path> code) {
        try {
            return ClassPathLink.to(code, Scratch.create());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A shipped problem. If the owner has deleted it or made it their own, the test that needs it is skipped. */
    public static Problem problem(int id) {
        Problem problem = REPOSITORY.locate(String.valueOf(id));
        if (!isShipped(problem)) {
            Assumptions.abort("the shipped problem " + id + " was deleted or replaced");
        }
        return problem;
    }

    /** Whether the owner has kept all parts of a shipped problem. The script {@code .ci/shipped} has the same rule. */
    public static boolean isShipped(Problem problem) {
        return Files.exists(testFolder(problem).resolve("shipped.txt"))
                && Files.exists(problem.dataFolder())
                && Stream.of("Main", "Spec", "Figure").map(problem::source).allMatch(Files::exists);
    }

    /** Why the tests skip a problem's cases. A named problem is skipped only if it has no cases, and JUnit tests. */
    public static Optional<Skip> skip(Problem problem) throws IOException {
        if (NAMED.isPresent() && !hasJunitTests(problem)) {
            return Optional.empty();
        }
        return Skip.of(problem, Untimed.BUDGETS)
                .filter(skip -> NAMED.isEmpty() || skip == Skip.NO_CASES || skip == Skip.NOT_JUDGEABLE);
    }

    /** The file names are those that Maven runs. */
    private static boolean hasJunitTests(Problem problem) throws IOException {
        return FileTree.filesBelow(testFolder(problem)).stream()
                .filter(file -> file.getFileName().toString().matches("(Test\\w*|\\w*Tests?|\\w*TestCase)\\.java"))
                .anyMatch(file -> TEST_ANNOTATION
                        .matcher(SourceText.withoutTexts(SourceText.read(file)))
                        .find());
    }

    private static Path testFolder(Problem problem) {
        return REPOSITORY.root().resolve("src/test/java").resolve(problem.name());
    }

    public static String bundle(Problem problem) throws IOException, CompileException {
        return Bundler.bundle(Solution.of(problem, Optional.empty())).text();
    }

    /** A shipped Spec, which can be trusted to run in this JVM. */
    public static ProblemSpec spec(int id) {
        return instance(id, "Spec", ProblemSpec.class);
    }

    /** By name, so that the tests still compile after a shipped problem is deleted. */
    public static <T> T instance(int id, String className, Class<T> type) {
        try {
            return Class.forName(problem(id).name() + "." + className)
                    .asSubclass(type)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
