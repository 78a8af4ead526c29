package workbench.bundle;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import workbench.bundle.EditedFile.Line;
import workbench.bundle.Lexer.Span;
import workbench.compile.Place;

/** Puts the kept classes into one file: imports, Main, then the helpers in the order in which Main reaches them. */
final class Assembly {
    /** In a helper, such Javadoc may point to code that was left out. */
    private static final Pattern POINTING_JAVADOC = Pattern.compile("(?s)/\\*\\*.*(\\{@link|@see|<pre>).*");

    private final Model model;
    private final Reachability reached;
    private final TypeElement main;
    /** The class that becomes Main, unless there is a {@link Launcher}. */
    private final Optional<Element> renamed;

    private final Names names;
    private final Map<CompilationUnitTree, EditedFile> files = new HashMap<>();
    private final Set<CompilationUnitTree> begun = new HashSet<>();
    private final List<Line> lines = new ArrayList<>();

    private Assembly(Model model, Reachability reached, TypeElement main) {
        this.model = model;
        this.reached = reached;
        this.main = main;
        renamed = Launcher.isNeeded(model, main) ? Optional.empty() : Optional.of(main);
        names = new Names(model, reached, renamed);
    }

    static List<Line> lines(Model model, Reachability reached, TypeElement main, ExecutableElement start) {
        return new Assembly(model, reached, main).assemble(start);
    }

    private List<Line> assemble(ExecutableElement start) {
        for (TreePath reference : reached.references) {
            names.respell(reference).ifPresent(text -> file(reference).replace(model.span(reference), text));
        }
        // The first kept class is the class to run, or the top-level class around it.
        TreePath mainPath = model.declarations.get(reached.kept.iterator().next());
        addPreamble(mainPath);
        Place top = Model.place(mainPath.getCompilationUnit(), 0);
        addParagraph(
                names.imports(true).stream().map(text -> new Line(text, top)).toList());
        addParagraph(
                names.imports(false).stream().map(text -> new Line(text, top)).toList());
        if (renamed.isEmpty()) {
            addParagraph(Launcher.lines(main, start, names::of).stream()
                    .map(text -> new Line(text, new Place(top.file(), 0)))
                    .toList());
        }
        reached.kept.stream().filter(Names::isTopLevel).forEach(this::addClass);
        return lines;
    }

    /** Adds the comments above and among a file's package and import statements, once for each file. */
    private void addPreamble(TreePath type) {
        if (begun.add(type.getCompilationUnit())) {
            List<TreePath> statements = preamble(type);
            statements.forEach(statement -> file(type).remove(model.span(statement)));
            addParagraph(file(type).lines(new Span(0, endOfLast(statements, type))));
        }
    }

    private void addClass(Element type) {
        TreePath path = model.declarations.get(type);
        addPreamble(path);
        if (model.isImplicit((TypeElement) type)) {
            addCompactFile(path);
            return;
        }
        file(path).setPublic(path, renamed.equals(Optional.of(type)));
        file(path).rename(path, names.of(type), reached::isKept);

        List<TreePath> earlier = preamble(path);
        List<? extends Tree> types = path.getCompilationUnit().getTypeDecls();
        int index = types.indexOf(path.getLeaf());
        types.subList(0, index).forEach(before -> earlier.add(new TreePath(path.getParentPath(), before)));
        prune(path, endOfLast(earlier, path));
        int end = index == types.size() - 1 ? Model.text(path).length() : endOfLast(List.of(path), path);
        addParagraph(file(path).lines(new Span(endOfLast(earlier, path), end)));
    }

    /** Wraps a compact file in a class. Otherwise the helpers after it would become its inner classes. */
    private void addCompactFile(TreePath type) {
        Element element = model.element(type);
        Place whole = new Place(Model.place(type.getCompilationUnit(), 0).file(), 0);
        addParagraph(
                List.of(new Line((renamed.isPresent() ? "public " : "") + "class " + names.of(element) + " {", whole)));
        lines.addAll(file(type)
                .lines(new Span(
                        endOfLast(preamble(type), type), Model.text(type).length())));
        lines.add(new Line("}", whole));
    }

    /** Removes the unused members of a kept declaration. {@code codeEnd} is where the code before it ends. */
    private void prune(TreePath declaration, int codeEnd) {
        EditedFile file = file(declaration);
        Span comments = file.lexer.commentsBefore(codeEnd, model.start(declaration));
        boolean isHelper = !declaration
                .getCompilationUnit()
                .equals(model.declarations.get(main).getCompilationUnit());
        if (isHelper
                && POINTING_JAVADOC
                        .matcher(file.lexer.text())
                        .region(comments.start(), comments.end())
                        .matches()) {
            file.remove(comments);
        }
        if (!(declaration.getLeaf() instanceof ClassTree type)) {
            return;
        }
        int previousEnd = file.lexer
                .find("{", model.after(declaration, Model.header(type)))
                .end();
        for (TreePath member : Model.members(declaration)) {
            // The fields of "int a, b;" overlap.
            int before = Math.min(previousEnd, model.start(member));
            if (!reached.isKept(model.element(member))) {
                int start =
                        file.lexer.commentsBefore(before, model.start(member)).start();
                file.remove(new Span(start, file.lexer.afterTrailingComment(model.end(member))));
            } else if (model.end(member) >= 0) {
                prune(member, before);
            }
            previousEnd = Math.max(previousEnd, model.end(member));
        }
    }

    private void addParagraph(List<Line> paragraph) {
        if (!lines.isEmpty() && !paragraph.isEmpty()) {
            lines.add(new Line("", paragraph.get(0).origin()));
        }
        lines.addAll(paragraph);
    }

    private List<TreePath> preamble(TreePath type) {
        CompilationUnitTree unit = type.getCompilationUnit();
        List<TreePath> statements = new ArrayList<>();
        if (unit.getPackage() != null) {
            statements.add(new TreePath(type.getParentPath(), unit.getPackage()));
        }
        unit.getImports().forEach(statement -> statements.add(new TreePath(type.getParentPath(), statement)));
        statements.removeIf(addedByCompiler -> model.end(addedByCompiler) < 0);
        return statements;
    }

    /** Where the last of the trees ends. A comment on the same line counts as part of the tree. */
    private int endOfLast(List<TreePath> trees, TreePath inFile) {
        return trees.isEmpty() ? 0 : file(inFile).lexer.afterTrailingComment(model.end(trees.get(trees.size() - 1)));
    }

    private EditedFile file(TreePath path) {
        return files.computeIfAbsent(path.getCompilationUnit(), unit -> new EditedFile(model, unit));
    }
}
