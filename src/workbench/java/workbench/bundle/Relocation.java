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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.TextFiles;

/**
 * Moves someone's file and its helpers into a problem's package. A helper's package such as {@code util} becomes
 * {@code p1000.util}, so no two classes can clash. Only names change.
 */
public final class Relocation {
    /**
     * A file in its new package.
     *
     * @param addedLine the package statement, unless {@code body} had one to change
     */
    public record Moved(Path origin, String packageName, String className, String addedLine, String body) {
        public String text() {
            return addedLine.isEmpty() ? body : addedLine + lineEnd(body) + lineEnd(body) + body;
        }

        /** The text for the compiler, in which every line keeps its original number. */
        public SourceFile asSource() {
            return SourceFile.anyName(origin, addedLine + TextFiles.withLfLineEnds(body));
        }
    }

    /** The solution comes first. */
    public final List<Moved> files = new ArrayList<>();

    private final Model model;
    private final Solution solution;
    private final String folder;
    private final Map<Element, String> names = new HashMap<>();
    /** The new name of each package that moves, by its old name. */
    private final Map<String, String> packages = new HashMap<>();

    public Relocation(Solution solution, Compilation compilation) throws CompileException {
        model = new Model(compilation);
        this.solution = solution;
        folder = solution.problem().name();
        TypeElement main = solution.mainClass(compilation);
        if (model.isImplicit(main)) {
            throw new CompileException(
                    new Place(solution.file().path(), 0),
                    "a file with no class cannot go into a package; wrap it in a class");
        }
        CompilationUnitTree first = compilation.units.get(0);
        List<CompilationUnitTree> units = compilation.units.stream()
                .filter(unit -> isBeside(unit) || isForeign(path(unit)))
                .toList();
        boolean launched = Launcher.isNeeded(model, main);
        for (CompilationUnitTree unit : units) {
            packages.put(oldPackage(unit), isBeside(unit) ? folder : folder + "." + oldPackage(unit));
            for (Element type : topLevel(unit)) {
                String name = type.getSimpleName().toString();
                names.put(type, !launched && type.equals(main) ? "Main" : outOfTheWay(name, unit));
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
                    : outOfTheWay(path(unit).getFileName().toString().replaceFirst("\\.java$", ""), unit);
            String addedLine = unit.getPackage() == null ? "package " + folder + ";" : "";
            files.add(new Moved(path(unit), packages.get(oldPackage(unit)), className, addedLine, body));
        }
    }

    /** The names of all top-level classes, after the move. */
    public Set<String> classNames() {
        return Set.copyOf(names.values());
    }

    private boolean isBeside(CompilationUnitTree unit) {
        return path(unit).getParent().equals(solution.file().path().getParent());
    }

    private boolean isForeign(Path file) {
        return !file.normalize().startsWith(solution.problem().repository().sources());
    }

    /** Renames a class or a file whose name the workbench needs in the problem's package. */
    private String outOfTheWay(String name, CompilationUnitTree unit) {
        boolean isSolution = path(unit).equals(solution.file().path());
        String needed = isSolution ? "Main" : "Main|Spec|Figure";
        return isBeside(unit) && name.matches(needed) ? "Other" + name : name;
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
                Element type = model.element(path);
                String newPackage =
                        packages.get(oldPackage(model.declarations.get(type).getCompilationUnit()));
                file.replace(
                        model.span(path), (kind == Tree.Kind.IDENTIFIER ? "" : newPackage + ".") + names.get(type));
            } else if (path.getLeaf() instanceof MemberSelectTree all
                    && all.getIdentifier().contentEquals("*")) {
                wildcardAfterMove(all.getExpression().toString())
                        .ifPresent(name -> file.replace(model.span(path), name + ".*"));
            }
        });
        if (unit.getPackage() != null) {
            file.replace(model.span(new TreePath(top, unit.getPackageName())), packages.get(oldPackage(unit)));
        }
        return file.text();
    }

    /** If no class of an old package comes along, its import must still name a package that exists. */
    private Optional<String> wildcardAfterMove(String oldPackage) {
        boolean staysBehind = solution.surroundings().inOtherPackage(oldPackage).values().stream()
                .anyMatch(helper -> isForeign(helper.path()));
        return Optional.ofNullable(packages.getOrDefault(oldPackage, staysBehind ? folder : null));
    }

    private static String oldPackage(CompilationUnitTree unit) {
        return Objects.toString(unit.getPackageName(), "");
    }

    private static Path path(CompilationUnitTree unit) {
        return Path.of(unit.getSourceFile().toUri());
    }

    private static String lineEnd(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }
}
