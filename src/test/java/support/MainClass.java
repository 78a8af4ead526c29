package support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.process.Program;

/** A class that solves a problem: its Main or, in a shipped problem, any other with a main method. */
public record MainClass(Problem problem, String name) {
    private static List<MainClass> chosen() throws IOException {
        List<MainClass> all = new ArrayList<>();
        for (Problem problem : Checkout.chosenProblems()) {
            all.addAll(of(problem));
        }
        return all;
    }

    public static List<MainClass> shipped() throws IOException {
        return chosen().stream().filter(MainClass::isShipped).toList();
    }

    /** The solutions that a user has added. */
    public static List<MainClass> added() throws IOException {
        return chosen().stream().filter(main -> !main.isShipped()).toList();
    }

    public static List<MainClass> of(Problem problem) throws IOException {
        if (!Checkout.isShipped(problem.name())) {
            return List.of(new MainClass(problem, "Main"));
        }
        try (Stream<Path> files = Files.list(problem.sourceFolder())) {
            return files.sorted()
                    .filter(file -> file.toString().endsWith(".java"))
                    .map(file ->
                            new MainClass(problem, file.getFileName().toString().replace(".java", "")))
                    .filter(main -> main.name.equals("Main") || main.hasMain())
                    .toList();
        }
    }

    public boolean isShipped() {
        return Checkout.isShipped(problem.name());
    }

    /** As Maven compiled it. */
    public Program program() {
        return Program.of(
                problem.settings().flags(), Checkout.REPOSITORY.target().resolve("classes"), toString());
    }

    /** A user's may use any Java that Maven takes: it is for {@code bundle} to hold it to the judge's. */
    public Solution solution() {
        int release = Math.max(problem.settings().release(), isShipped() ? 0 : Checkout.REPOSITORY.buildRelease());
        return new Solution(problem, SourceFile.of(problem.source(name)), release, name.equals("Main"));
    }

    private boolean hasMain() {
        try {
            return Arrays.stream(Class.forName(toString()).getMethods())
                    .anyMatch(method -> method.getName().equals("main"));
        } catch (ClassNotFoundException e) {
            return false; // package-info
        }
    }

    @Override
    public String toString() {
        return problem.name() + "." + name;
    }
}
