package workbench.bundle;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import workbench.bundle.EditedFile.Line;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.CompileException.Mistake;
import workbench.compile.Place;
import workbench.compile.Solution;
import workbench.compile.SourceFile;

/** Makes a solution's {@link Bundle}. */
public final class Bundler {
    private static final int MAX_BYTES = 512 << 10;

    private Bundler() {}

    public static Bundle bundle(Solution solution) throws IOException, CompileException {
        List<Line> lines = merge(solution);
        String text = lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
        List<Place> origins = lines.stream().map(Line::origin).toList();
        Place whole = new Place(solution.file().path(), 0);
        if (text.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw new CompileException(whole, "the submission is over the judge's limit of 512 KB");
        }
        SourceFile submitted = SourceFile.anyName(Path.of("Main.java"), text);
        try (Compilation alone = Compilation.analyze(submitted, List.of(), solution.release())) {
            return new Bundle(text, origins, alone.generate());
        } catch (CompileException e) {
            String hint = " (a bundle is Java " + solution.release() + "; problem.properties can raise 'release')";
            List<Mistake> mistakes = new ArrayList<>();
            for (Mistake mistake : e.mistakes()) {
                int line = (int) mistake.place().line();
                mistakes.add(new Mistake(
                        line > 0 ? origins.get(line - 1) : whole,
                        mistake.message() + (mistakes.isEmpty() ? hint : "")));
            }
            throw new CompileException(mistakes);
        }
    }

    private static List<Line> merge(Solution solution) throws IOException, CompileException {
        try (Compilation compilation = solution.analyze()) {
            Model model = new Model(compilation);
            TypeElement main = solution.mainClass(compilation);
            if (model.isImplicit(main)) {
                return asItIs(solution, compilation.units().get(0));
            }
            List<Element> roots = new ArrayList<>(List.of(main));
            roots.addAll(solution.mainMethods(model.elements, main));
            if (!solution.isMain()) {
                // Someone's own file stays whole; only what it takes from the repository is pruned.
                model.declarations.forEach((element, path) -> {
                    if (path.getCompilationUnit().equals(compilation.units().get(0))) {
                        roots.add(element);
                    }
                });
            }
            return Assembly.lines(model, new Reachability(model, roots), main);
        }
    }

    /** The class of a compact source file gets the name of the file that it is saved as. */
    private static List<Line> asItIs(Solution solution, CompilationUnitTree unit) {
        List<String> lines = Model.text(unit).lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Line(lines.get(i), new Place(solution.file().path(), i + 1)))
                .toList();
    }
}
