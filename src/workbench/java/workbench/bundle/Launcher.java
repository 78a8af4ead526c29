package workbench.bundle;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** A Main that only calls the real main method, for a class that cannot itself be renamed. */
final class Launcher {
    private Launcher() {}

    /** Whether the class is nested, or its file uses the name Main for a nested class or a variable. */
    static boolean isNeeded(Model model, TypeElement main) {
        if (!Names.isTopLevel(main) || main.getSimpleName().contentEquals("Main")) {
            return !Names.isTopLevel(main);
        }
        List<CharSequence> inner = new ArrayList<>();
        Model.walk(model.declarations.get(main).getParentPath(), path -> {
            if (path.getLeaf() instanceof VariableTree variable) {
                inner.add(variable.getName());
            } else if (path.getLeaf() instanceof ClassTree type
                    && !(path.getParentPath().getLeaf() instanceof CompilationUnitTree)) {
                inner.add(type.getSimpleName());
            }
        });
        return inner.stream().anyMatch("Main"::contentEquals);
    }

    /** Takes the names that the top-level classes will have. */
    static List<String> lines(TypeElement main, ExecutableElement start, Function<Element, String> topLevelName) {
        String type = spell(main, topLevelName);
        String call = (start.getModifiers().contains(Modifier.STATIC) ? type : "new " + type + "()")
                + (start.getParameters().isEmpty() ? ".main();" : ".main(args);");
        return List.of(
                "public class Main {",
                "    public static void main(String[] args) throws Throwable {",
                "        " + call,
                "    }",
                "}");
    }

    private static String spell(Element type, Function<Element, String> topLevelName) {
        return Names.isTopLevel(type)
                ? topLevelName.apply(type)
                : spell(type.getEnclosingElement(), topLevelName) + "." + type.getSimpleName();
    }
}
