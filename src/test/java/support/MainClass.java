package support;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import workbench.ToolException;
import workbench.compile.Classes;
import workbench.compile.Executable;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.process.Witness;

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

    /** As Maven compiled it, and free of the memory limit. The witness sees no helper, so it must not measure. */
    public Program program(Scratch scratch) throws IOException {
        Path compiled = Checkout.REPOSITORY
                .target()
                .resolve("classes")
                .resolve(problem.name())
                .resolve(name + ".class");
        if (Files.notExists(compiled)) {
            throw new ToolException("there is no class " + this + "; " + name + ".java needs the line 'package "
                    + problem.name() + ";'");
        }
        Program own = new Executable(new Classes(Map.of(toString(), Files.readAllBytes(compiled))), toString())
                .program(problem.settings().flags(), scratch);
        return new Program(
                        own.java(),
                        own.flags(),
                        own.classPath() + File.pathSeparator + Checkout.CLASSES,
                        own.mainClass())
                .withFlags(Untimed.room(problem))
                .withFlags(Witness.NO_HEAP_FIGURE);
    }

    /** Runs it in a new JVM. */
    public Run run(String input) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            return Runner.run(program(scratch), input, Untimed.LIMITS);
        }
    }

    /** A solution may use any Java that Maven takes. Only {@code judge} holds it to the judge's Java. */
    public Solution solution() {
        int release = Math.max(problem.settings().release(), Checkout.REPOSITORY.buildRelease());
        return new Solution(problem, SourceFile.of(problem.source(name)), release, name.equals("Main"));
    }

    @Override
    public String toString() {
        return problem.name() + "." + name;
    }
}
