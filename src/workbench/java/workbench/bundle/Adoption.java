package workbench.bundle;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import workbench.ToolException;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.TextFiles;

/**
 * Someone's file as a problem's Main. Only its package and the name of its class change.
 *
 * @param release the lowest Java release that a judge offers and that it compiles for
 * @param classNames its top-level classes
 */
public record Adoption(String text, int release, Set<String> classNames) {
    private static final List<Integer> OFFERED_RELEASES = List.of(Settings.JUDGE_RELEASE, 15, 17, 21, 24);

    public static Adoption of(Problem problem, Path file) throws IOException, CompileException {
        Path path = file.toAbsolutePath();
        String original = TextFiles.read(path);
        // A Main that Maven cannot compile would break the build of every problem.
        int newest = problem.repository().buildRelease();
        Compilation compilation;
        try {
            compilation = analyze(problem, path, original, newest);
        } catch (CompileException e) {
            if (Runtime.version().feature() <= newest) {
                throw e;
            }
            analyze(problem, path, original, Runtime.version().feature()).close();
            throw new ToolException(
                    file + " needs a newer Java than " + newest + "; raise maven.compiler.release in pom.xml", e);
        }
        Map<Element, String> names;
        String text;
        try (compilation) {
            TypeElement main = solution(problem, path, original, newest).mainClass(compilation);
            Model model = new Model(compilation);
            if (model.isImplicit(main)) {
                throw new CompileException(
                        new Place(path, 0), "a file with no class cannot go into a package; wrap it in a class");
            }
            boolean launched = Launcher.isNeeded(model, main);
            names = names(compilation.topLevelClasses(), type -> !launched && type.equals(main));
            text = rewrite(model, compilation.units().get(0), names, problem.name());
            if (launched) {
                String lineEnd = lineEnd(original);
                text += lineEnd
                        + String.join(
                                lineEnd,
                                Launcher.lines(
                                        main,
                                        solution(problem, path, original, newest)
                                                .mainMethods(model.elements, main)
                                                .get(0),
                                        names::get))
                        + lineEnd;
            }
        }
        return new Adoption(text, lowestRelease(problem, path, text, newest), Set.copyOf(names.values()));
    }

    private static Solution solution(Problem problem, Path path, String text, int release) {
        return new Solution(problem, SourceFile.anyName(path, text), release, false);
    }

    private static Compilation analyze(Problem problem, Path path, String text, int release)
            throws IOException, CompileException {
        return solution(problem, path, text, release).analyze();
    }

    /** Another class that is called Main makes way. */
    private static Map<Element, String> names(List<TypeElement> types, Predicate<TypeElement> becomesMain) {
        Map<Element, String> names = new HashMap<>();
        for (TypeElement type : types) {
            String name = type.getSimpleName().toString();
            names.put(type, becomesMain.test(type) ? "Main" : name.equals("Main") ? "OtherMain" : name);
        }
        return names;
    }

    private static String rewrite(Model model, CompilationUnitTree unit, Map<Element, String> names, String folder) {
        EditedFile file = new EditedFile(model, unit);
        TreePath top = new TreePath(unit);
        names.forEach((type, name) -> {
            file.rename(model.declarations.get(type), name, constructor -> true);
            if (!name.equals("Main")) {
                file.setPublic(model.declarations.get(type), false);
            }
        });
        Model.walk(top, path -> {
            Tree.Kind kind = path.getLeaf().getKind();
            if ((kind == Tree.Kind.IDENTIFIER || kind == Tree.Kind.MEMBER_SELECT)
                    && names.containsKey(model.element(path))
                    && model.isWritten(path)) {
                String qualifier = path.getLeaf() instanceof MemberSelectTree ? folder + "." : "";
                file.replace(model.span(path), qualifier + names.get(model.element(path)));
            }
        });
        if (unit.getPackage() != null) {
            file.replace(model.span(new TreePath(top, unit.getPackageName())), folder);
            return file.text();
        }
        String lineEnd = lineEnd(Model.text(unit));
        return "package " + folder + ";" + lineEnd + lineEnd + file.text();
    }

    private static String lineEnd(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    private static int lowestRelease(Problem problem, Path path, String text, int newest)
            throws IOException, CompileException {
        String adopted = TextFiles.withLfLineEnds(text);
        for (int release : OFFERED_RELEASES) {
            if (release < newest && Bundler.succeeds(solution(problem, path, adopted, release))) {
                return release;
            }
        }
        Bundler.bundle(solution(problem, path, adopted, newest));
        return newest;
    }
}
