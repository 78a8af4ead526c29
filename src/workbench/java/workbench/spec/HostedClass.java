package workbench.spec;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import kit.Canvas;
import kit.Checker;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemFigure;
import kit.ProblemSpec;
import workbench.ToolException;
import workbench.compile.Classes;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.process.CallFailure;
import workbench.process.ResidentJvm;
import workbench.process.Scratch;
import workbench.process.Watchdog;

/**
 * An optional class beside a problem's Main, compiled from its current source. It runs in a resident JVM. A
 * call that goes wrong throws a {@link Fault}.
 */
public final class HostedClass<C> {
    /** Loads the class in the other JVM, at the first call. */
    private static final class Host<C> implements Serializable {
        private static final long serialVersionUID = 1L;

        /** The types that both sides must see as the same class. All else comes from source, never from the jar. */
        private static final Set<Class<?>> SHARED = Set.of(
                ProblemSpec.class, Checker.class, Choices.class, FixedCase.class, ProblemFigure.class, Canvas.class);

        private final Classes classes;
        private final String className;
        private final Class<C> type;
        private final ResidentJvm.Call<C, C> wrap;
        private transient C instance;

        Host(Classes classes, String className, Class<C> type, ResidentJvm.Call<C, C> wrap) {
            this.classes = classes;
            this.className = className;
            this.type = type;
            this.wrap = wrap;
        }

        C instance() throws Exception {
            if (instance == null) {
                Class<? extends C> loaded =
                        classes.newLoader(SHARED).loadClass(className).asSubclass(type);
                instance = wrap.on(loaded.getConstructor().newInstance());
            }
            return instance;
        }
    }

    /** See {@link WrittenMethods#of}. */
    final Set<String> written;

    private final Problem problem;
    private final Path file;
    private final ResidentJvm<Host<C>> jvm;

    private HostedClass(Problem problem, Path file, Set<String> written, Host<C> host, Scratch scratch)
            throws IOException {
        this.problem = problem;
        this.file = file;
        this.written = written;
        jvm = new ResidentJvm<>(host, List.of(SpecRunner.STACK), scratch);
        jvm.builder.redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** The calls reach what {@code wrap} makes of the instance, in the other JVM. */
    public static <C> Optional<HostedClass<C>> load(
            Problem problem, String name, Class<C> type, ResidentJvm.Call<C, C> wrap, Scratch scratch)
            throws IOException {
        Path file = problem.source(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        int release =
                Math.max(problem.repository().buildRelease(), problem.settings().release());
        try (Compilation compilation = Compilation.analyze(
                SourceFile.of(file), List.of(problem.repository().sources()), Compilation.Helpers.NONE, release)) {
            String className = problem.name() + "." + name;
            TypeElement own = compilation.elements().getTypeElement(className);
            TypeElement wanted = compilation.elements().getTypeElement(type.getName());
            if (own == null
                    || wanted == null
                    || !own.getModifiers().contains(Modifier.PUBLIC)
                    || !compilation.task.getTypes().isSubtype(own.asType(), wanted.asType())) {
                throw new ToolException(problem.repository().show(file) + ": there is no public class " + className
                        + " that implements " + type.getName());
            }
            Set<String> written = WrittenMethods.of(compilation, own, wanted);
            Host<C> host = new Host<>(compilation.generate(), className, type, wrap);
            return Optional.of(new HostedClass<>(problem, file, written, host, scratch));
        } catch (CompileException e) {
            throw new ToolException(e.describe(problem.repository()), e);
        }
    }

    /** {@code part} is what an error message calls the method. */
    public <R> R call(String part, Duration budget, ResidentJvm.Call<C, R> call) {
        try {
            return jvm.call(host -> call.on(host.instance()), Watchdog.ofTime(budget));
        } catch (CallFailure e) {
            if (e.metChangedClass) {
                // All else has just been compiled together, so only a shared type can be out of date.
                throw new ToolException("kit has changed since this workbench was built; rebuild it with"
                        + " mvn -q package -DskipTests, or use ./wb (" + part + " " + e.getMessage() + ")");
            }
            throw new Fault(
                    e.ending, place(e.getStackTrace()).show(problem.repository()) + ": " + part + " " + e.getMessage());
        }
    }

    /** Drops all that the class prints from now on, in the JVM that runs and in any later JVM. */
    void mute(Duration budget) {
        jvm.builder.redirectError(ProcessBuilder.Redirect.DISCARD);
        call("its constructor", budget, unused -> {
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            System.setOut(System.err);
            return true;
        });
    }

    /** The innermost line in the problem's folder. */
    private Place place(StackTraceElement[] frames) {
        return Arrays.stream(frames)
                .filter(frame -> frame.getClassName().startsWith(problem.name() + ".") && frame.getFileName() != null)
                .findFirst()
                .map(frame -> new Place(file.resolveSibling(frame.getFileName()), frame.getLineNumber()))
                .orElse(new Place(file, 0));
    }
}
