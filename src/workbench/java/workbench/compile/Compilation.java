package workbench.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import workbench.ToolException;
import workbench.compile.CompileException.Mistake;
import workbench.problem.SourceText;

/** One run of javac on one file and the sources that it reaches. The class path is always empty. */
public final class Compilation implements Closeable {
    /** Files that are not on the source path. They hide the source path's classes of the same name. */
    public interface Helpers {
        Helpers NONE = packageName -> Map.of();

        /** By class name. */
        Map<String, SourceFile> inPackage(String packageName);
    }

    private interface Phase {
        void run() throws IOException;
    }

    private static final Pattern MISSING_NAME =
            Pattern.compile("package \\S+ does not exist|cannot find symbol; symbol: (class |variable [A-Z][a-z]).*");

    public final JavacTask task;
    /** The files that have been read so far. The given file is the first. */
    public final List<CompilationUnitTree> units = new ArrayList<>();

    private final SourceFile source;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final SourceFileManager files;

    private Compilation(SourceFile source, List<Path> sourcePath, Helpers helpers, int release) throws IOException {
        if (release > Runtime.version().feature()) {
            throw new ToolException("compiling for Java " + release + " needs JDK " + release
                    + " or later; this is JDK " + Runtime.version().feature());
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        this.source = source;
        StandardJavaFileManager disk = javac.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8);
        disk.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
        disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
        files = new SourceFileManager(disk, helpers);
        List<String> options = new ArrayList<>(List.of("-proc:none", "-nowarn"));
        // With this option javac opens an archive of old APIs, which takes as long as compiling a solution.
        if (release < Runtime.version().feature()) {
            options.addAll(List.of("--release", String.valueOf(release)));
        }
        task = (JavacTask) javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(source));
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    units.add(event.getCompilationUnit());
                }
            }
        });
    }

    /** Checks the syntax only. */
    public static Compilation parse(SourceFile source) throws IOException, CompileException {
        Compilation compilation = new Compilation(
                source, List.of(), Helpers.NONE, Runtime.version().feature());
        return compilation.run(compilation.task::parse);
    }

    /** Resolves every name. */
    public static Compilation analyze(SourceFile source, List<Path> sourcePath, Helpers helpers, int release)
            throws IOException, CompileException {
        Compilation compilation = new Compilation(source, sourcePath, helpers, release);
        // Parsing is a step of its own, because a syntax error would bring false errors after it.
        compilation.run(compilation.task::parse);
        return compilation.run(compilation.task::analyze);
    }

    /** The last step: the trees and elements are of no use afterwards. */
    public Classes generate() throws IOException, CompileException {
        run(task::generate);
        return files.classes();
    }

    public List<Path> sources() {
        return units.stream().map(unit -> Path.of(unit.getSourceFile().toUri())).toList();
    }

    public Elements elements() {
        return task.getElements();
    }

    /** The top-level classes of the given file. */
    public List<TypeElement> topLevelClasses() {
        TreePath top = new TreePath(units.get(0));
        return units.get(0).getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> (TypeElement) Trees.instance(task).getElement(new TreePath(top, type)))
                .toList();
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    /** Closes the compilation if the phase fails. */
    private Compilation run(Phase phase) throws IOException, CompileException {
        try {
            phase.run();
        } catch (RuntimeException e) {
            close();
            // javac wraps what a SourceFile throws.
            throw e.getCause() instanceof ToolException unreadable ? unreadable : e;
        }
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (errors.isEmpty()) {
            return this;
        }
        close();
        CompileException error =
                new CompileException(errors.stream().map(this::mistake).toList());
        if (!MISSING_NAME.matcher(error.getMessage()).matches()) {
            throw error;
        }
        // For Map.Entry with no import, javac misses a package Map. So only a name in lower case is surely a package.
        boolean importCannotHelp = error.getMessage().matches("package [a-z].*") || isInImport(errors.get(0));
        throw error.withHint((importCannotHelp ? "the judge has only the JDK" : "import it")
                + "; a helper must be beside this file, or under src/main/java");
    }

    private static boolean isInImport(Diagnostic<? extends JavaFileObject> error) throws IOException {
        String before = error.getSource().getCharContent(true).toString().substring(0, (int) error.getPosition());
        return SourceText.withoutTexts(before).matches("(?s).*\\bimport\\s[^;]*");
    }

    private Mistake mistake(Diagnostic<? extends JavaFileObject> error) {
        SourceFile file = error.getSource() instanceof SourceFile named ? named : source;
        String message = error.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .collect(Collectors.joining("; "));
        return new Mistake(new Place(file.path(), error.getLineNumber()), message);
    }
}
