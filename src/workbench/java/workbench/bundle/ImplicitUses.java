package workbench.bundle;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import workbench.compile.CompileException;

/** The members that a program needs though no kept code names them. When in doubt, they are needed. */
record ImplicitUses(Model model, Predicate<Element> isKept) {
    private static final Set<String> SERIALIZATION_HOOKS = Set.of(
            "serialVersionUID",
            "serialPersistentFields",
            "readObject",
            "readObjectNoData",
            "writeObject",
            "readResolve",
            "writeReplace");

    /** The JDK's ways to reach a member by its name or its shape, matched against a method's class and name. */
    private static final Pattern REFLECTIVE = Pattern.compile("java\\.(lang\\.invoke|beans)\\..*"
            + "|java\\.lang\\.Class\\.(newInstance|forName|get(Declared)?Classes|getNestMembers)"
            + "|java\\.io\\.ObjectInput(Stream)?\\.read(Object|Unshared)"
            + "|java\\.util\\.(ServiceLoader\\..*|ResourceBundle\\.getBundle|concurrent\\.atomic\\.\\w+\\.newUpdater)");

    /** Whether a call of this method may use any member of any class. */
    static boolean isReflective(Element element) {
        return element instanceof ExecutableElement method
                && (method.getReturnType().toString().startsWith("java.lang.reflect.")
                        || REFLECTIVE
                                .matcher(method.getEnclosingElement() + "." + method.getSimpleName())
                                .matches());
    }

    boolean comesWithItsClass(TreePath path) {
        Element member = model.element(path);
        Element owner = member.getEnclosingElement();
        boolean addedByCompiler = model.end(path) < 0;
        return addedByCompiler
                || member.getKind() == ElementKind.ENUM_CONSTANT
                || owner.getKind() == ElementKind.RECORD
                || owner.getKind() == ElementKind.ANNOTATION_TYPE
                || (owner.getAnnotation(FunctionalInterface.class) != null
                        && member.getModifiers().contains(Modifier.ABSTRACT))
                || isSealedCase(member)
                || SERIALIZATION_HOOKS.contains(member.getSimpleName().toString())
                || (path.getLeaf() instanceof VariableTree && mayHaveEffects(path, owner));
    }

    /** A sealed type with no {@code permits} needs the subclasses in its file. */
    private boolean isSealedCase(Element member) {
        return member instanceof TypeElement type
                && model.ancestry(type.asType()).stream()
                        .anyMatch(parent -> !parent.getPermittedSubclasses().isEmpty());
    }

    /** Fields such as {@code int a, b;} share their text. */
    List<Element> declaredTogether(TreePath member) {
        return Model.members(member.getParentPath()).stream()
                .filter(other -> other.getLeaf() instanceof VariableTree && model.start(other) == model.start(member))
                .map(model::element)
                .toList();
    }

    /** A method and the method that it overrides stay together, because a call of either may need the other. */
    List<Element> overrides(TypeElement type) throws CompileException {
        List<ExecutableElement> methods = model.ancestry(type.asType()).stream()
                .flatMap(ancestor -> ElementFilter.methodsIn(ancestor.getEnclosedElements()).stream())
                .toList();
        List<Element> needed = new ArrayList<>();
        for (ExecutableElement lower : methods) {
            for (ExecutableElement upper : methods) {
                if (lower.equals(upper) || !lower.getSimpleName().equals(upper.getSimpleName())) {
                    continue;
                }
                if (!model.elements.overrides(lower, upper, type)) {
                    refuseNewOverride(lower, upper);
                } else if (isKept.test(lower) || isKept.test(upper)) {
                    needed.addAll(List.of(lower, upper));
                }
            }
        }
        return needed;
    }

    /** In one package, a method would override a package-private one that it does not override now. */
    private void refuseNewOverride(ExecutableElement lower, ExecutableElement upper) throws CompileException {
        TreePath path = model.declarations.get(upper);
        if (path != null
                && isKept.test(lower)
                && isKept.test(upper)
                && upper.getModifiers().stream().allMatch(Set.of(Modifier.SYNCHRONIZED, Modifier.ABSTRACT)::contains)
                && model.ancestry(lower.getEnclosingElement().asType())
                        .contains((TypeElement) upper.getEnclosingElement())
                && !model.elements.getPackageOf(lower).equals(model.elements.getPackageOf(upper))
                && model.types.isSubsignature((ExecutableType) lower.asType(), (ExecutableType) upper.asType())) {
            throw new CompileException(
                    Model.place(path.getCompilationUnit(), model.start(path)),
                    "in one file, " + lower.getEnclosingElement() + " would override " + upper
                            + "; rename one of them");
        }
    }

    /** Without constructors, a class gets an empty constructor. That suits only a class with no state or parent. */
    List<ExecutableElement> constructors(TypeElement type) {
        List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
        if (constructors.isEmpty() || constructors.stream().anyMatch(isKept)) {
            return List.of();
        }
        boolean hasParent = type.getKind() == ElementKind.CLASS
                && !type.getSuperclass().toString().equals("java.lang.Object");
        boolean hasState = ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                        .anyMatch(field ->
                                isKept.test(field) && !field.getModifiers().contains(Modifier.STATIC))
                || Model.members(model.declarations.get(type)).stream()
                        .anyMatch(member -> member.getLeaf() instanceof BlockTree block && !block.isStatic());
        return hasParent || hasState ? constructors : List.of();
    }

    /** Whether initializing a field could do more than give it a value. */
    private boolean mayHaveEffects(TreePath field, Element owner) {
        List<Tree> effects = new ArrayList<>();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree == null || tree instanceof LambdaExpressionTree) {
                    return null;
                }
                if (isEffect(new TreePath(getCurrentPath(), tree), owner)) {
                    effects.add(tree);
                }
                return super.scan(tree, null);
            }
        }.scan(field, null);
        return !effects.isEmpty();
    }

    private boolean isEffect(TreePath path, Element owner) {
        return switch (path.getLeaf().getKind()) {
            case METHOD_INVOCATION, PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> true;
            case NEW_CLASS -> !isEmptyCollection(path);
            // Reading another class's field runs that class's static initializers.
            case IDENTIFIER, MEMBER_SELECT ->
                model.element(path) instanceof VariableElement field
                        && model.declarations.containsKey(field)
                        && field.getConstantValue() == null
                        && !field.getEnclosingElement().equals(owner);
            default -> path.getLeaf().getKind().name().endsWith("ASSIGNMENT");
        };
    }

    private boolean isEmptyCollection(TreePath creation) {
        return ((NewClassTree) creation.getLeaf()).getArguments().isEmpty()
                && model.elements
                        .getPackageOf(model.element(creation))
                        .getQualifiedName()
                        .contentEquals("java.util");
    }
}
