package workbench.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.process.Program;
import workbench.process.Scratch;

/** A solution compiled without bundling. That is quicker, and a stack trace names the real files. */
public record Executable(Classes classes, String mainClass) {
    public static Executable of(Solution solution) throws IOException, CompileException {
        try (Compilation compilation = solution.analyze()) {
            String mainClass = compilation
                    .elements()
                    .getBinaryName(solution.mainClass(compilation))
                    .toString();
            return new Executable(compilation.generate(), mainClass);
        }
    }

    /** A program that helps to test a solution. No judge sees it, so its compile error is not a verdict. */
    public static Executable ofHelper(Problem problem, Path file, String role) throws IOException {
        try {
            return of(Solution.of(problem, Optional.of(file))
                    .withRelease(Runtime.version().feature()));
        } catch (CompileException e) {
            throw new ToolException(role + " does not compile: " + e.describe(problem.repository()), e);
        }
    }

    /** Every new JVM for a user's program comes from here, so each has a witness. */
    public Program program(List<String> flags, Scratch scratch) throws IOException {
        return Program.of(flags, WitnessInserter.apply(classes, mainClass).writeTo(scratch), mainClass);
    }
}
