package workbench.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.SourceText;
import workbench.problem.TopLevelClasses;

/**
 * A file with a main method, for a problem. It may use any class of the repository.
 *
 * @param release the Java release that it must compile for
 * @param isMain whether it is the problem's own Main, which must have that name and package
 * @param helpers its files that are not yet on the disk, by package and class name
 */
public record Solution(
        Problem problem, SourceFile file, int release, boolean isMain, Map<String, Map<String, SourceFile>> helpers) {
    /** From this release on, a main method need not be public or static, or take arguments. */
    private static final int ANY_MAIN_RELEASE = 25;

    private static final String MAIN = "(<.*>)?main\\(java\\.lang\\.String(\\[]|\\.\\.\\.)\\)";

    public Solution(Problem problem, SourceFile file, int release, boolean isMain) {
        this(problem, file, release, isMain, Map.of());
    }

    /** Someone's own {@code source}, or else the problem's Main. */
    public static Solution of(Problem problem, Optional<Path> source) {
        int release = problem.settings().release();
        if (source.isPresent()) {
            SourceFile file = SourceFile.anyName(source.get().toAbsolutePath());
            return new Solution(problem, file, Math.max(release, Settings.JUDGE_RELEASE), false);
        }
        Path main = problem.source("Main");
        if (!Files.exists(main)) {
            throw new ToolException(problem.repository().show(main) + ": no such file");
        }
        return new Solution(problem, SourceFile.of(main), release, true);
    }

    public Solution withRelease(int other) {
        return new Solution(problem, file, other, isMain, helpers);
    }

    /** Uses Maven's release, so that a helper may have newer code in members that the solution does not use. */
    public Compilation analyze() throws IOException, CompileException {
        List<Path> sources = List.of(problem.repository().sources());
        int newest = Math.max(release, problem.repository().buildRelease());
        try {
            return analyzeByFileNames(sources, newest);
        } catch (CompileException e) {
            Map<String, SourceFile> shared = classesInOtherFiles();
            if (shared.isEmpty()) {
                throw e;
            }
            try {
                return Compilation.analyze(
                        file, sources, name -> name.equals(problem.name()) ? shared : Map.of(), newest);
            } catch (CompileException withShared) {
                throw ownErrors(e, withShared, shared.keySet());
            }
        }
    }

    /** Classes that the file did not miss bring only false errors, as another {@code Stack} does. */
    private static CompileException ownErrors(CompileException without, CompileException with, Set<String> added) {
        return added.stream().anyMatch(without::misses) ? with : without;
    }

    /** As under Maven, Brute.java may use a class that Main.java declares beside the class Main. */
    private Map<String, SourceFile> classesInOtherFiles() throws IOException {
        Map<String, SourceFile> shared = new HashMap<>();
        Path own = file.path().normalize();
        if (helpers.isEmpty() && own.startsWith(problem.sourceFolder())) {
            TopLevelClasses.of(problem).inFilesOfOtherNames().forEach((name, path) -> {
                if (!path.equals(own)) {
                    shared.put(name, SourceFile.of(path));
                }
            });
        }
        return shared;
    }

    private Compilation analyzeByFileNames(List<Path> sources, int newest) throws IOException, CompileException {
        if (isMain || !helpers.isEmpty()) {
            return Compilation.analyze(file, sources, name -> helpers.getOrDefault(name, Map.of()), newest);
        }
        try {
            return Compilation.analyze(file, sources, surroundings()::inOtherPackage, newest);
        } catch (CompileException alone) {
            if (file.path().getFileName().toString().matches("(?i).+\\.(?!java$|txt$)\\w+")) {
                // Each line of Python or C++ would be an error of its own.
                throw new CompileException(new Place(file.path(), 0), "it must be a Java file");
            }
            return analyzeWithFilesBeside(sources, newest, alone);
        }
    }

    /** These files come in only after a failure, because one of them may be a solution with a name such as Stack.java. */
    private Compilation analyzeWithFilesBeside(List<Path> sources, int newest, CompileException alone)
            throws IOException, CompileException {
        Surroundings around = surroundings();
        try {
            return Compilation.analyze(file, sources, around::inAnyPackage, newest);
        } catch (CompileException asMaven) {
            // Old code may use a name that has since been reserved, such as yield. Maven never sees this file.
            try {
                return Compilation.analyze(file, sources, around::inAnyPackage, Settings.JUDGE_RELEASE);
            } catch (CompileException alsoOld) {
                throw ownErrors(
                        alone, asMaven, around.inAnyPackage(around.ownPackage()).keySet());
            }
        }
    }

    public Surroundings surroundings() {
        return new Surroundings(file.path(), SourceText.packageOf(file.getCharContent(true)), file.charset());
    }

    /** The class to run. If several have a main method, a top-level class wins, then a public class, then Main. */
    public TypeElement mainClass(Compilation compilation) throws CompileException {
        List<TypeElement> candidates = compilation.topLevelClasses().stream()
                .flatMap(Solution::withNested)
                .filter(type -> !mainMethods(compilation.elements(), type).isEmpty())
                .filter(type -> !isMain || type.getQualifiedName().contentEquals(problem.name() + ".Main"))
                .toList();
        candidates = prefer(candidates, type -> type.getNestingKind() == NestingKind.TOP_LEVEL);
        candidates = prefer(candidates, type -> type.getModifiers().contains(Modifier.PUBLIC));
        candidates = prefer(candidates, type -> type.getSimpleName().contentEquals("Main"));
        if (candidates.size() == 1) {
            return candidates.get(0);
        }
        Place whole = new Place(file.path(), 0);
        if (!candidates.isEmpty()) {
            throw new CompileException(
                    whole, "several classes have a main method: " + candidates + "; make one of them public");
        } else if (isMain) {
            throw new CompileException(
                    whole,
                    "there is no class " + problem.name() + ".Main with a main method; it needs 'package "
                            + problem.name() + ";' and public static void main(String[] args)");
        }
        throw new CompileException(whole, "no class has public static void main(String[] args)");
    }

    /** The methods of a class that can start a program at this release. The JVM takes the first. */
    public List<ExecutableElement> mainMethods(Elements elements, TypeElement type) {
        boolean anyForm = release >= ANY_MAIN_RELEASE;
        return ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
                .filter(method -> method.toString().matches(anyForm ? MAIN + "|main\\(\\)" : MAIN))
                .filter(method -> method.getReturnType().getKind() == TypeKind.VOID)
                .filter(method -> anyForm
                        ? !method.getModifiers().contains(Modifier.PRIVATE)
                        : method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC)))
                .sorted(Comparator.comparing(method -> method.getParameters().isEmpty()))
                .toList();
    }

    private static Stream<TypeElement> withNested(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(Solution::withNested));
    }

    private static List<TypeElement> prefer(List<TypeElement> types, Predicate<TypeElement> better) {
        return types.stream().anyMatch(better) ? types.stream().filter(better).toList() : types;
    }
}
