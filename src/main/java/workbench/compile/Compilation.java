package workbench.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import workbench.ToolException;

/** One run of javac on one file and the sources that it reaches. The class path is always empty. */
public final class Compilation implements Closeable {
    /** The release of the Maven build. */
    public static final int PROJECT_RELEASE = 17;

    private interface Phase {
        void run() throws IOException;
    }

    private final SourceFile source;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final List<CompilationUnitTree> units = new ArrayList<>();
    private final StandardJavaFileManager files;
    private final JavacTask task;

    public Compilation(SourceFile source, List<Path> sourcePath, int release) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null || release > Runtime.version().feature()) {
            throw new ToolException("compiling for Java " + release + " needs JDK " + release + " or later; this is "
                    + (javac == null ? "a JRE" : "JDK " + Runtime.version().feature()));
        }
        this.source = source;
        files = javac.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
        List<String> options = List.of("--release", String.valueOf(release), "-proc:none", "-nowarn");
        task = (JavacTask) javac.getTask(
                Writer.nullWriter(), new SourceFileManager(files), diagnostics, options, null, List.of(source));
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    units.add(event.getCompilationUnit());
                }
            }
        });
    }

    /** Resolves every name, and writes nothing. */
    public JavacTask analyze() throws IOException, CompileException {
        run(task::analyze);
        return task;
    }

    /** Writes the class files. */
    public void generate(Path classes) throws IOException, CompileException {
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        run(task::generate);
    }

    /** The files read so far, the given one first. */
    public List<CompilationUnitTree> units() {
        return units;
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    private void run(Phase phase) throws IOException, CompileException {
        try {
            phase.run();
        } catch (RuntimeException e) {
            // javac wraps what a SourceFile throws.
            throw e.getCause() instanceof ToolException unreadable ? unreadable : e;
        }
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                SourceFile file = error.getSource() instanceof SourceFile named ? named : source;
                String message = error.getMessage(Locale.ROOT)
                        .lines()
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .collect(Collectors.joining("; "));
                throw new CompileException(new CompileException.Place(file.path(), error.getLineNumber()), message);
            }
        }
    }
}
