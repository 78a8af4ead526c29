package workbench.bundle;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import workbench.bundle.Lexer.Span;
import workbench.compile.Compilation;
import workbench.compile.Place;

/** The user's sources with every name resolved. */
final class Model {
    final Trees trees;
    final Elements elements;
    final Types types;
    /** Every class and member that could be left out. Local classes go with the code around them. */
    final Map<Element, TreePath> declarations = new LinkedHashMap<>();

    Model(Compilation compilation) {
        JavacTask task = compilation.task;
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
        for (CompilationUnitTree unit : compilation.units) {
            unit.getTypeDecls().forEach(type -> index(new TreePath(new TreePath(unit), type)));
        }
    }

    private void index(TreePath path) {
        Element element = element(path);
        if (element != null) {
            declarations.put(element, path);
            members(path).forEach(this::index);
        }
    }

    /** What a tree declares or refers to, or null. */
    Element element(TreePath path) {
        return switch (path.getLeaf().getKind()) {
            case BLOCK, EMPTY_STATEMENT -> null;
            default -> trees.getElement(path);
        };
    }

    /** The members of a class, with those that the compiler adds; nothing for any other tree. */
    static List<TreePath> members(TreePath path) {
        return path.getLeaf() instanceof ClassTree type
                ? type.getMembers().stream()
                        .map(member -> new TreePath(path, member))
                        .toList()
                : List.of();
    }

    /** The parts of a class before its opening brace. */
    static List<Tree> header(ClassTree type) {
        List<Tree> parts = new ArrayList<>(List.of(type.getModifiers()));
        parts.addAll(type.getTypeParameters());
        if (type.getExtendsClause() != null) {
            parts.add(type.getExtendsClause());
        }
        parts.addAll(type.getImplementsClause());
        parts.addAll(type.getPermitsClause());
        return parts;
    }

    /** A type and all that it extends or implements. */
    Set<TypeElement> ancestry(TypeMirror type) {
        Set<TypeElement> all = new LinkedHashSet<>();
        if (types.asElement(type) instanceof TypeElement element) {
            all.add(element);
        }
        types.directSupertypes(type).forEach(parent -> all.addAll(ancestry(parent)));
        return all;
    }

    int start(TreePath path) {
        return (int) trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
    }

    /** Negative for a tree that the compiler added. */
    int end(TreePath path) {
        return (int) trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
    }

    /** Whether javac made this class for a compact source file, which declares no class (Java 25). */
    boolean isImplicit(TypeElement type) {
        return end(declarations.get(type)) < 0;
    }

    Span span(TreePath path) {
        return new Span(start(path), end(path));
    }

    /** The position after some leading parts of a declaration. Empty modifiers have no position. */
    int after(TreePath declaration, List<Tree> parts) {
        return parts.stream().map(part -> end(new TreePath(declaration, part))).reduce(start(declaration), Math::max);
    }

    /** The compiler adds trees of its own, such as the type of an enum constant or of a {@code var}. */
    boolean isWritten(TreePath reference) {
        String name = (reference.getLeaf() instanceof MemberSelectTree select
                        ? select.getIdentifier()
                        : ((IdentifierTree) reference.getLeaf()).getName())
                .toString();
        int start = start(reference);
        int end = end(reference);
        if (start < 0 || end <= start || name.equals("this") || name.equals("super")) {
            return false;
        }
        String written = text(reference).substring(start, end);
        return reference.getLeaf() instanceof MemberSelectTree ? written.endsWith(name) : written.equals(name);
    }

    /** Visits a tree and all below it. */
    static void walk(TreePath root, Consumer<TreePath> visitor) {
        visitor.accept(root);
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree != null && !tree.equals(root.getLeaf())) {
                    visitor.accept(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }
        }.scan(root, null);
    }

    static String text(CompilationUnitTree unit) {
        try {
            return unit.getSourceFile().getCharContent(true).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(TreePath path) {
        return text(path.getCompilationUnit());
    }

    static Place place(CompilationUnitTree unit, int position) {
        return new Place(
                Path.of(unit.getSourceFile().toUri()), unit.getLineMap().getLineNumber(position));
    }
}
