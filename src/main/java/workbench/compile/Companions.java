package workbench.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kit.Canvas;
import kit.Checker;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemFigure;
import kit.ProblemSpec;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.process.Scratch;

/** Loads the optional classes beside a problem's Main, compiled from their current source. */
public final class Companions {
    /** The types that both sides must see as the same class. All else comes from source, never from the jar. */
    private static final Set<Class<?>> SHARED =
            Set.of(ProblemSpec.class, Checker.class, Choices.class, FixedCase.class, ProblemFigure.class, Canvas.class);

    private Companions() {}

    /** The problem's Spec, unless it has none or has not filled it in. */
    public static Optional<ProblemSpec> spec(Problem problem, Scratch scratch) throws IOException {
        return load(problem, "Spec", ProblemSpec.class, scratch).filter(Companions::isFilled);
    }

    public static Optional<ProblemFigure> figure(Problem problem, Scratch scratch) throws IOException {
        return load(problem, "Figure", ProblemFigure.class, scratch);
    }

    /** A Spec fresh from {@code new} is not. */
    public static boolean isFilled(ProblemSpec spec) {
        try {
            spec.bruteForce(spec.generate(Choices.smallest()));
            return true;
        } catch (UnsupportedOperationException e) {
            return false;
        }
    }

    private static <T> Optional<T> load(Problem problem, String className, Class<T> type, Scratch scratch)
            throws IOException {
        Path file = problem.source(className);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        int release =
                Math.max(problem.repository().buildRelease(), problem.settings().release());
        try (Compilation compilation = Compilation.analyze(
                SourceFile.of(file), List.of(problem.repository().sources()), release)) {
            Path classes = compilation.generate().writeTo(scratch);
            Class<?> loaded = new FolderLoader(classes, SHARED).loadClass(problem.name() + "." + className);
            return Optional.of(type.cast(loaded.getConstructor().newInstance()));
        } catch (CompileException e) {
            throw new ToolException(e.describe(problem.repository()), e);
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new ToolException(
                    problem.repository().show(file) + ": cannot create a public " + className + " that implements "
                            + type.getName() + ": " + (e.getCause() == null ? e : e.getCause()),
                    e);
        }
    }
}
