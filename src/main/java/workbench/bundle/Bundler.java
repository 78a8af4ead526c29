package workbench.bundle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import workbench.ToolException;
import workbench.bundle.EditedFile.Line;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.CompileException.Place;
import workbench.compile.SourceFile;
import workbench.problem.Problem;

/** Makes the one {@code Main.java} that a judge takes. */
public final class Bundler {
    private static final int MAX_BYTES = 512 << 10;

    private Bundler() {}

    /** The bundle's text, which is known to compile alone at the problem's release. */
    public static String bundle(Problem problem) throws IOException, CompileException {
        Path file = problem.source("Main");
        if (!Files.exists(file)) {
            throw new ToolException(problem.repository().show(file) + ": no such file");
        }
        int release = problem.settings().release();
        List<Line> lines = merge(problem, file, release);
        String text = lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
        try (Compilation alone = new Compilation(SourceFile.submitted(file, text), List.of(), release)) {
            alone.analyze();
        } catch (CompileException e) {
            int line = (int) e.place().line();
            throw new CompileException(
                    line > 0 ? lines.get(line - 1).origin() : e.place(),
                    e.getMessage() + " (a bundle is Java " + release + "; problem.properties can raise 'release')");
        }
        checkSize(file, text);
        return text;
    }

    /** Refuses a submission that is larger than the judge allows. */
    public static void checkSize(Path file, String text) throws CompileException {
        if (text.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw new CompileException(new Place(file, 0), "the submission is over the judge's limit of 512 KB");
        }
    }

    /** Reads the sources as Maven does, so that newer code is no error where Main does not reach it. */
    private static List<Line> merge(Problem problem, Path file, int release) throws IOException, CompileException {
        List<Path> sources = List.of(problem.repository().sources());
        try (Compilation all =
                new Compilation(SourceFile.of(file), sources, Math.max(release, Compilation.PROJECT_RELEASE))) {
            Model model = new Model(all.analyze(), all.units());
            String className = problem.name() + ".Main";
            TypeElement main = ElementFilter.typesIn(model.declarations.keySet()).stream()
                    .filter(type -> type.getQualifiedName().contentEquals(className)
                            && !mainMethods(model, type).isEmpty())
                    .findFirst()
                    .orElseThrow(() -> new CompileException(
                            new Place(file, 0), "there is no class " + className + " with a main method"));
            List<Element> roots = new ArrayList<>(List.of(main));
            roots.addAll(mainMethods(model, main));
            return Assembly.lines(model, new Reachability(model, roots), main);
        }
    }

    private static List<? extends Element> mainMethods(Model model, TypeElement type) {
        return ElementFilter.methodsIn(model.elements.getAllMembers(type)).stream()
                .filter(method -> method.getSimpleName().contentEquals("main"))
                .toList();
    }
}
