package workbench.companion;

import java.io.Closeable;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Types;
import workbench.ToolException;
import workbench.companion.CompanionMain.Failure;
import workbench.compile.Classes;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.process.ProcessTree;
import workbench.process.Program;
import workbench.process.Scratch;

/**
 * An optional class beside a problem's Main, compiled from its current source. It runs in a JVM of its own, so that it
 * can neither end nor hang the workbench. A call that goes wrong throws a {@link Fault}.
 */
final class Companion<C> implements Closeable {
    /** Its binary name. */
    final String className;

    final Classes classes;

    private final Problem problem;
    private final Path file;
    private final ProcessBuilder builder;
    private ProcessTree process;
    private ObjectOutputStream requests;
    private ObjectInputStream replies;

    private Companion(Problem problem, String name, Classes classes, Scratch scratch) throws IOException {
        this.problem = problem;
        this.classes = classes;
        file = problem.source(name);
        className = problem.name() + "." + name;
        // The JVM's own warnings would otherwise go to standard output, and a tight loop could not be looked at.
        List<String> flags = List.of(
                "-Xss512m",
                "-XX:+UseSerialGC",
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                "-XX:-OmitStackTraceInFastThrow",
                "-Xlog:disable");
        builder = Program.of(flags, Program.WORKBENCH_CODE, CompanionMain.class.getName())
                .builder(classes.writeTo(scratch).toString(), className)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    static <C> Optional<Companion<C>> load(Problem problem, String name, Class<C> type, Scratch scratch)
            throws IOException {
        Path file = problem.source(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        int release =
                Math.max(problem.repository().buildRelease(), problem.settings().release());
        try (Compilation compilation = Compilation.analyze(
                SourceFile.of(file), List.of(problem.repository().sources()), release)) {
            if (!isImplementation(compilation, problem.name() + "." + name, type)) {
                throw new ToolException(problem.repository().show(file) + ": there is no public class " + problem.name()
                        + "." + name + " that implements " + type.getName());
            }
            return Optional.of(new Companion<>(problem, name, compilation.generate(), scratch));
        } catch (CompileException e) {
            throw new ToolException(e.describe(problem.repository()).replace("\n", "; "), e);
        }
    }

    private static boolean isImplementation(Compilation compilation, String className, Class<?> type) {
        TypeElement own = compilation.elements().getTypeElement(className);
        TypeElement wanted = compilation.elements().getTypeElement(type.getName());
        Types types = compilation.task().getTypes();
        return own != null
                && wanted != null
                && own.getModifiers().contains(Modifier.PUBLIC)
                && types.isSubtype(own.asType(), wanted.asType());
    }

    // A reply that is no Failure is what the request's own call returned.
    @SuppressWarnings("unchecked")
    <R> R call(Request<C, R> request, Duration budget) {
        Object reply;
        try {
            reply = exchange(request, budget);
        } catch (IOException | ClassNotFoundException e) {
            reply = new Failure(Fault.Kind.EXITED, "ended its JVM", List.of());
        }
        if (reply instanceof Failure failure) {
            close(); // so that nothing of it goes on running
            throw new Fault(
                    failure.kind(),
                    place(failure.frames()).show(problem.repository()) + ": " + request.part() + " " + failure.what());
        }
        return (R) reply;
    }

    private Object exchange(Request<C, ?> request, Duration budget) throws IOException, ClassNotFoundException {
        if (process == null) {
            process = ProcessTree.start(builder);
            requests = Wire.to(process.root().getOutputStream());
            replies = new ObjectInputStream(process.root().getInputStream());
        }
        requests.reset();
        requests.writeObject(request);
        requests.writeLong(budget.toMillis());
        requests.flush();
        return replies.readObject();
    }

    /** The innermost line in the problem's folder. */
    private Place place(List<StackTraceElement> frames) {
        return frames.stream()
                .filter(frame -> frame.getClassName().startsWith(problem.name() + ".") && frame.getFileName() != null)
                .findFirst()
                .map(frame -> new Place(file.resolveSibling(frame.getFileName()), frame.getLineNumber()))
                .orElse(new Place(file, 0));
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
