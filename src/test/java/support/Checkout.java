package support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.ProblemSpec;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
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
