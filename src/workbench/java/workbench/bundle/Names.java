package workbench.bundle;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Spells every name so that it means the same in one file with no package. The JDK keeps its names and is imported
 * name by name; a helper whose name is taken gets its package as a prefix.
 */
final class Names {
    private final Model model;
    private final Map<Element, String> topLevel = new HashMap<>();
    /** For each simple name, the JDK element that may use it. Others with that name are qualified. */
    private final Map<String, Element> fromJdk = new HashMap<>();

    private final Map<Element, List<? extends Element>> membersInScope = new HashMap<>();

    Names(Model model, Reachability reached, Optional<Element> main) {
        this.model = model;
        for (TreePath reference : reached.references) {
            Element element = model.element(reference);
            if (isImported(reference) && !model.declarations.containsKey(element)) {
                fromJdk.merge(name(element), element, (first, next) -> isImplicit(next) ? next : first);
            }
        }
        fromJdk.remove("Main");
        Set<String> taken = new HashSet<>(fromJdk.keySet());
        for (Element element : reached.declared) {
            if (!isTopLevel(element)) {
                taken.add(name(element));
            }
            if (element instanceof TypeElement type) {
                ElementFilter.typesIn(allMembers(type)).stream()
                        .filter(reached::isKept)
                        .forEach(nested -> taken.add(name(nested)));
            }
        }
        taken.add("Main");
        main.ifPresent(type -> topLevel.put(type, "Main"));
        List<Element> helpers = reached.kept.stream()
                .filter(element -> isTopLevel(element) && !topLevel.containsKey(element))
                .toList();
        helpers.stream()
                .filter(helper -> taken.add(name(helper)))
                .forEach(helper -> topLevel.put(helper, name(helper)));
        helpers.forEach(helper -> topLevel.computeIfAbsent(helper, unused -> prefixed(helper, taken)));
    }

    /** The static imports or the plain ones, sorted. */
    List<String> imports(boolean ofMembers) {
        return fromJdk.values().stream()
                .filter(element -> !isImplicit(element) && (element instanceof TypeElement) != ofMembers)
                .map(element -> (ofMembers ? "import static " : "import ") + spelledOut(element))
                .sorted()
                .map(statement -> statement + ";")
                .toList();
    }

    /** The name of a kept top-level class in the bundle. */
    String of(Element type) {
        return topLevel.get(type);
    }

    /** The text for a reference, if it may have to change. */
    Optional<String> respell(TreePath reference) {
        Element element = model.element(reference);
        if (topLevel.containsKey(element) && model.isWritten(reference)) {
            return Optional.of(of(element));
        }
        if (!isImported(reference)) {
            return Optional.empty();
        }
        Element imported = fromJdk.get(name(element));
        // One static import brings all overloads of a method.
        boolean covered = imported != null && imported.getEnclosingElement().equals(element.getEnclosingElement());
        return covered ? Optional.empty() : Optional.of(spelledOut(element));
    }

    private String spelledOut(Element element) {
        if (topLevel.containsKey(element)) {
            return of(element);
        }
        return element instanceof PackageElement jdk
                ? jdk.getQualifiedName().toString()
                : spelledOut(element.getEnclosingElement()) + "." + name(element);
    }

    private String prefixed(Element helper, Set<String> taken) {
        String folder = name(helper.getEnclosingElement());
        String prefix = folder.isEmpty() ? "Other" : Character.toUpperCase(folder.charAt(0)) + folder.substring(1);
        String stem = prefix + name(helper);
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + number;
        }
        return name;
    }

    /** Whether a simple name gets its meaning from an import or a package, not from the classes around it. */
    private boolean isImported(TreePath reference) {
        Element element = model.element(reference);
        if (!(reference.getLeaf() instanceof IdentifierTree) || element == null || !model.isWritten(reference)) {
            return false;
        }
        if (isTopLevel(element)) {
            return true;
        }
        boolean importable = element.getEnclosingElement() instanceof TypeElement
                && (element instanceof TypeElement || element.getModifiers().contains(Modifier.STATIC));
        Tree parent = reference.getParentPath().getLeaf();
        boolean enumLabel = element.getKind() == ElementKind.ENUM_CONSTANT && isCaseLabel(reference);
        boolean afterOuterNew = parent instanceof NewClassTree creation
                && creation.getEnclosingExpression() != null
                && creation.getIdentifier().equals(reference.getLeaf());
        return importable && !enumLabel && !afterOuterNew && !isInScope(element, reference);
    }

    private static boolean isCaseLabel(TreePath reference) {
        Tree parent = reference.getParentPath().getLeaf();
        // From JDK 21 on, a label has a node of its own, whose type JDK 17 lacks.
        return parent.getKind().name().equals("CONSTANT_CASE_LABEL")
                || (parent instanceof CaseTree label
                        && label.getExpressions().stream().anyMatch(reference.getLeaf()::equals));
    }

    private boolean isInScope(Element member, TreePath reference) {
        for (TreePath path = reference; path.getParentPath() != null; path = path.getParentPath()) {
            TreePath outer = path.getParentPath();
            if (outer.getLeaf() instanceof ClassTree type
                    && type.getMembers().contains(path.getLeaf())
                    && model.element(outer) instanceof TypeElement around
                    && (member.getEnclosingElement().equals(around)
                            || allMembers(around).contains(member))) {
                return true;
            }
        }
        return false;
    }

    private List<? extends Element> allMembers(TypeElement type) {
        return membersInScope.computeIfAbsent(type, unused -> model.elements.getAllMembers(type));
    }

    static boolean isTopLevel(Element element) {
        return element instanceof TypeElement && element.getEnclosingElement() instanceof PackageElement;
    }

    private static boolean isImplicit(Element element) {
        return element.getEnclosingElement() instanceof PackageElement folder
                && folder.getQualifiedName().contentEquals("java.lang");
    }

    private static String name(Element element) {
        return element.getSimpleName().toString();
    }
}
