package workbench.bundle;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import workbench.compile.CompileException;

/** Finds the classes and members that some roots reach, by name or in the ways of {@link ImplicitUses}. */
final class Reachability {
    /** In the order in which they were reached. */
    final Set<Element> kept = new LinkedHashSet<>();
    /** Every simple or qualified name in the kept code. */
    final List<TreePath> references = new ArrayList<>();
    /** Every class, type parameter and variable that the kept code declares, local ones too. */
    final Set<Element> declared = new LinkedHashSet<>();

    private final Model model;
    private final ImplicitUses implicit;
    private final Deque<Element> unscanned = new ArrayDeque<>();
    private boolean usesReflection;

    Reachability(Model model, List<? extends Element> roots) throws CompileException {
        this.model = model;
        implicit = new ImplicitUses(model, this::isKept);
        roots.forEach(this::keep);
        while (!unscanned.isEmpty()) {
            while (!unscanned.isEmpty()) {
                scanDeclaration(unscanned.remove());
            }
            for (TypeElement type : ElementFilter.typesIn(declared)) {
                implicit.overrides(type).forEach(this::keep);
                if (usesReflection) {
                    type.getEnclosedElements().forEach(this::keep);
                }
            }
            if (unscanned.isEmpty()) {
                // Constructors come last. If kept code calls one constructor, the others need not stay.
                ElementFilter.typesIn(declared)
                        .forEach(type -> implicit.constructors(type).forEach(this::keep));
            }
        }
    }

    /** What the bundler cannot leave out, such as the JDK's code, counts as kept. */
    boolean isKept(Element element) {
        return kept.contains(element) || !model.declarations.containsKey(element);
    }

    private void keep(Element element) {
        if (element == null || kept.contains(element)) {
            return;
        }
        if (model.declarations.containsKey(element)) {
            keep(element.getEnclosingElement());
            kept.add(element);
            unscanned.add(element);
        }
    }

    private void scanDeclaration(Element element) {
        TreePath path = model.declarations.get(element);
        if (path.getLeaf() instanceof ClassTree type) {
            declared.add(element);
            Model.header(type).forEach(part -> scan(new TreePath(path, part)));
            for (TreePath member : Model.members(path)) {
                if (member.getLeaf() instanceof BlockTree) {
                    scan(member);
                } else if (implicit.comesWithItsClass(member)) {
                    keep(model.element(member));
                }
            }
        } else {
            scan(path);
            implicit.declaredTogether(path).forEach(this::keep);
        }
    }

    private void scan(TreePath root) {
        Model.walk(root, this::note);
    }

    private void note(TreePath path) {
        switch (path.getLeaf().getKind()) {
            case IDENTIFIER, MEMBER_SELECT -> {
                references.add(path);
                use(model.element(path));
            }
            case NEW_CLASS -> use(model.element(path));
            case MEMBER_REFERENCE -> {
                use(model.element(path));
                keepFunction(path);
            }
            case LAMBDA_EXPRESSION -> keepFunction(path);
            case CLASS, INTERFACE, ENUM, RECORD, VARIABLE, TYPE_PARAMETER -> {
                Element element = model.element(path);
                if (element != null) {
                    declared.add(element);
                }
            }
            default -> {}
        }
    }

    private void use(Element element) {
        keep(element);
        usesReflection |= ImplicitUses.isReflective(element);
    }

    /** A lambda implements a method that no code may name. */
    private void keepFunction(TreePath lambda) {
        for (TypeElement type : model.ancestry(model.trees.getTypeMirror(lambda))) {
            ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                    .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                    .forEach(this::keep);
        }
    }
}
