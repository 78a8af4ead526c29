package workbench.spec;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.SourceFile;
import workbench.problem.SourceText;

/**
 * Tells a written method from a stub. A stub throws {@link UnsupportedOperationException} and has no {@code return}.
 * This reads the source, because running a method could not tell a stub from a method that fails.
 */
final class WrittenMethods {
    private static final Pattern THROW = Pattern.compile("new (java\\.lang\\.)?UnsupportedOperationException\\(");
    private static final Pattern RETURN = Pattern.compile("\\breturn\\b");

    private WrittenMethods() {}

    /** Most problems keep the template's Spec. Parsing it is much quicker than compiling it. */
    static boolean hasOnlyStubs(Path spec) throws IOException {
        try (Compilation parsed = Compilation.parse(SourceFile.of(spec))) {
            return parsed.units.get(0).getTypeDecls().stream()
                    .allMatch(tree -> tree instanceof ClassTree type
                            && type.getExtendsClause() == null
                            && type.getImplementsClause().toString().matches("(kit\\.)?ProblemSpec")
                            && type.getMembers().stream().allMatch(WrittenMethods::isStub));
        } catch (CompileException e) {
            return false;
        }
    }

    /** The names of the methods of {@code wanted} that {@code own}, or a parent of it, has written. */
    static Set<String> of(Compilation compilation, TypeElement own, TypeElement wanted) {
        Elements elements = compilation.elements();
        List<ExecutableElement> methods = ElementFilter.methodsIn(elements.getAllMembers(own));
        return methods.stream()
                .filter(method -> ElementFilter.methodsIn(wanted.getEnclosedElements()).stream()
                        .anyMatch(required -> elements.overrides(method, required, own)))
                .filter(method -> !isStub(Trees.instance(compilation.task).getTree(method)))
                .map(method -> method.getSimpleName().toString())
                .collect(Collectors.toSet());
    }

    private static boolean isStub(Tree member) {
        String body =
                member instanceof MethodTree method ? SourceText.withoutTexts(String.valueOf(method.getBody())) : "";
        return THROW.matcher(body).find() && !RETURN.matcher(body).find();
    }
}
