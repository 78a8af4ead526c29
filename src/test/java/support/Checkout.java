package support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.ProblemSpec;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.Skip;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.TextFiles;

/** This repository, as Maven has compiled it. */
public final class Checkout {
    public static final Repository REPOSITORY = Repository.around(Path.of(""));

    private static final Pattern SHIPPED = shipped();

    private Checkout() {}

    public static Problem problem(int id) {
        return REPOSITORY.problem(String.valueOf(id));
    }

    /** The one that {@code -Dproblem} names, or else all. */
    public static List<Problem> chosenProblems() throws IOException {
        String only = System.getProperty("problem");
        return only == null ? REPOSITORY.problems() : List.of(REPOSITORY.problem(only));
    }

    /** Why the tests pass a problem's cases by. With {@code -Dproblem}, only if it has none, and tests of its own. */
    public static Optional<Skip> skip(Problem problem) throws IOException {
        boolean named = System.getProperty("problem") != null;
        boolean hasTests = Files.isDirectory(REPOSITORY.root().resolve("src/test/java/" + problem.name()));
        if (isShipped(problem.name()) || (named && !hasTests)) {
            return Optional.empty();
        }
        return Skip.of(problem, Untimed.BUDGETS)
                .filter(skip -> !named || skip == Skip.NO_CASES || skip == Skip.NOT_JUDGEABLE);
    }

    /** For the message of a test that a problem fails. */
    public static String howToSkip(Problem problem) {
        return isShipped(problem.name())
                ? ""
                : "%nTo set this problem aside, add solved=false to %s"
                        .formatted(REPOSITORY.show(problem.settingsFile()));
    }

    /** Whether a package or a class is the project's own, as opposed to one that a user has added. */
    public static boolean isShipped(String name) {
        return SHIPPED.matcher(name).matches();
    }

    public static String bundle(Problem problem) throws IOException, CompileException {
        return Bundler.bundle(Solution.of(problem, Optional.empty())).text();
    }

    /** A shipped Spec, which can be trusted to run in this JVM. */
    public static ProblemSpec spec(int id) {
        try {
            return Class.forName("p" + id + ".Spec")
                    .asSubclass(ProblemSpec.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Pattern shipped() {
        Matcher list = Pattern.compile("<shipped.main>(.*)<")
                .matcher(TextFiles.read(REPOSITORY.root().resolve("pom.xml")));
        return Pattern.compile("(" + list.results().findFirst().orElseThrow().group(1) + ")(\\..*)?");
    }
}
