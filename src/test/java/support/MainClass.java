package support;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.process.Program;

/** A class that solves a problem: its Main, or the plain version of a shipped Main. */
public record MainClass(Problem problem, String name) {
    public static List<MainClass> shipped() throws IOException {
        return Checkout.REPOSITORY.problems().stream()
                .filter(Checkout::isShipped)
                .flatMap(problem -> of(problem).stream())
                .toList();
    }

    public static List<MainClass> of(Problem problem) {
        boolean hasPlain = Checkout.isShipped(problem) && Files.exists(problem.source("TopDown"));
        return (hasPlain ? Stream.of("Main", "TopDown") : Stream.of("Main"))
                .map(name -> new MainClass(problem, name))
                .toList();
    }

    /** As Maven compiled it, and free of the memory limit. */
    public Program program() {
        return Program.of(problem.settings().flags(), Checkout.CLASSES, toString())
                .withFlags(Untimed.room(problem).toArray(String[]::new));
    }

    /** The owner's solution may use any Java that Maven takes. Only {@code judge} holds it to the judge's Java. */
    public Solution solution() {
        int least = Checkout.isShipped(problem) ? 0 : Checkout.REPOSITORY.buildRelease();
        int release = Math.max(problem.settings().release(), least);
        return new Solution(problem, SourceFile.of(problem.source(name)), release, name.equals("Main"));
    }

    @Override
    public String toString() {
        return problem.name() + "." + name;
    }
}
