package workbench.scaffold;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import workbench.ToolException;
import workbench.bundle.Bundler;
import workbench.bundle.Relocation;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.SourceText;

/**
 * Someone's file as a problem's Main, with its helpers.
 *
 * @param sources the text of each new file
 * @param release the lowest Java release that a judge offers and that it compiles for
 * @param classNames all top-level classes
 */
record Adoption(Map<Path, String> sources, int release, Set<String> classNames) {
    private static final List<Integer> OFFERED_RELEASES = List.of(Settings.JUDGE_RELEASE, 15, 17, 21, 24);

    private static final Pattern OPENS_FILE = Pattern.compile(
            "\\bnew\\s+(java\\.io\\.)?(FileInputStream|FileReader|RandomAccessFile)\\s*\\((?!\\s*(java\\.io\\.)?FileDescriptor\\b)"
                    + "|Scanner\\s*\\(\\s*(new\\s+(java\\.io\\.)?File|Paths\\.get|Path\\.of)\\b"
                    + "|\\bFiles\\s*\\.\\s*(read\\w+|lines|newBufferedReader|newInputStream)\\b");

    static Adoption of(Problem problem, Path file, Charset charset) throws IOException, CompileException {
        Path path = file.toAbsolutePath();
        // A Main that Maven cannot compile would break the build of every problem.
        int newest = problem.repository().buildRelease();
        // The JDK's own release is by far the quickest to compile for.
        int quickest = Runtime.version().feature();
        Solution original = new Solution(problem, SourceFile.old(path, charset), quickest, false);
        Relocation moved;
        try (Compilation compilation = original.analyze()) {
            moved = new Relocation(original, compilation);
        }
        Map<Path, String> sources = new LinkedHashMap<>();
        Map<String, Map<String, SourceFile>> helpers = new HashMap<>();
        for (Relocation.Moved one : moved.files) {
            Path folder =
                    problem.repository().sources().resolve(one.packageName().replace('.', '/'));
            sources.put(folder.resolve(one.className() + ".java"), one.text());
            helpers.computeIfAbsent(one.packageName(), unused -> new HashMap<>())
                    .put(one.className(), one.asSource());
        }
        SourceFile main = helpers.get(problem.name()).get("Main");
        return new Adoption(
                sources, lowestRelease(new Solution(problem, main, newest, false, helpers)), moved.classNames());
    }

    boolean readsAFile() {
        return sources.values().stream().map(SourceText::withoutTexts).anyMatch(OPENS_FILE.asPredicate());
    }

    private static int lowestRelease(Solution solution) throws IOException, CompileException {
        for (int release : OFFERED_RELEASES) {
            if (release < solution.release() && Bundler.succeeds(solution.withRelease(release))) {
                return release;
            }
        }
        if (!Bundler.succeeds(solution)) {
            if (Bundler.succeeds(solution.withRelease(Runtime.version().feature()))) {
                throw new ToolException(solution.file().path() + " needs a newer Java than " + solution.release()
                        + "; raise maven.compiler.release in pom.xml");
            }
            Bundler.bundle(solution); // for its errors
        }
        return solution.release();
    }
}
