package workbench.bundle;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.TextFiles;

/** Moves someone's file, and the helpers that it uses from beside it, into a package. Only names change. */
public final class Relocation {
    /**
     * A file in its new package.
     *
     * @param addedLine the package statement, unless {@code body} had one to change
     */
    public record Moved(Path origin, String className, String addedLine, String body) {
        public String text() {
            return addedLine.isEmpty() ? body : addedLine + lineEnd(body) + lineEnd(body) + body;
        }

        /** The same for the compiler, with every line under its original number. */
        public SourceFile asSource() {
            return SourceFile.anyName(origin, addedLine + TextFiles.withLfLineEnds(body));
        }
    }

    /** The solution comes first. */
    public final List<Moved> files = new ArrayList<>();

    private final Model model;
    private final String folder;
    private final Map<Element, String> names = new HashMap<>();

    public Relocation(Solution solution, Compilation compilation) throws CompileException {
        model = new Model(compilation);
        folder = solution.problem().name();
        TypeElement main = solution.mainClass(compilation);
        if (model.isImplicit(main)) {
            throw new CompileException(
                    new Place(solution.file().path(), 0),
                    "a file with no class cannot go into a package; wrap it in a class");
        }
        CompilationUnitTree first = compilation.units().get(0);
        List<CompilationUnitTree> units = compilation.units().stream()
                .filter(unit -> path(unit).getParent().equals(path(first).getParent()))
                .toList();
        boolean launched = Launcher.isNeeded(model, main);
        for (CompilationUnitTree unit : units) {

            for (Element type : topLevel(unit)) {
                String name = type.getSimpleName().toString();
                names.put(type, !launched && type.equals(main) ? "Main" : outOfTheWay(name, unit.equals(first)));
            }
        }
        for (CompilationUnitTree unit : units) {
            String body = rewrite(unit, unit.equals(first));
            if (unit.equals(first) && launched) {
                List<String> launcher = Launcher.lines(
                        main, solution.mainMethods(model.elements, main).get(0), names::get);
                body += lineEnd(body) + String.join(lineEnd(body), launcher) + lineEnd(body);
            }
            String className = unit.equals(first)
                    ? "Main"
                    : outOfTheWay(path(unit).getFileName().toString().replaceFirst("\\.java$", ""), false);
            files.add(
                    new Moved(path(unit), className, unit.getPackage() == null ? "package " + folder + ";" : "", body));
        }
    }

    /** Those of all top-level classes, afterwards. */
    public Set<String> classNames() {
        return Set.copyOf(names.values());
    }

    /** A class makes way if a problem has its own use for that name or, in a helper's file, for a file of that name. */
    private static String outOfTheWay(String name, boolean inMainFile) {
        return name.matches(inMainFile ? "Main" : "Main|Spec|Figure") ? "Other" + name : name;
    }

    private List<Element> topLevel(CompilationUnitTree unit) {
        return model.declarations.keySet().stream()
                .filter(type -> Names.isTopLevel(type)
                        && model.declarations.get(type).getCompilationUnit().equals(unit))
                .toList();
    }

    private String rewrite(CompilationUnitTree unit, boolean becomesMain) {
        EditedFile file = new EditedFile(model, unit);
        TreePath top = new TreePath(unit);
        for (Element type : topLevel(unit)) {
            file.rename(model.declarations.get(type), names.get(type), constructor -> true);
            if (becomesMain && !names.get(type).equals("Main")) {
                file.setPublic(model.declarations.get(type), false);
            }
        }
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
        }
        return file.text();
    }

    private static Path path(CompilationUnitTree unit) {
        return Path.of(unit.getSourceFile().toUri());
    }

    private static String lineEnd(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }
}
