package workbench.bundle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import workbench.bundle.EditedFile.Line;
import workbench.compile.Classes;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.CompileException.Mistake;
import workbench.compile.Place;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.SubmitForm;

/** Makes a solution's {@link Bundle}. */
public final class Bundler {
    /**
     * The one {@code Main.java} that a judge takes.
     *
     * @param solution what it was made of
     * @param origins where each of its lines came from
     * @param classes what it compiles to, alone
     * @param sources every file that was compiled to make it
     * @param refusedArrows the lines with an arrow that the judge's form may refuse
     */
    public record Bundle(
            Solution solution,
            String text,
            List<Place> origins,
            Classes classes,
            List<Path> sources,
            List<Place> refusedArrows) {}

    private record Merged(List<Line> lines, List<Path> sources) {}

    private Bundler() {}

    /** A compile error comes with a hint if the code is only too new. */
    public static Bundle bundle(Solution solution) throws IOException, CompileException {
        try {
            return make(solution);
        } catch (CompileException e) {
            throw hintOnRelease(solution).map(e::withHint).orElse(e);
        }
    }

    private static Optional<String> hintOnRelease(Solution solution) throws IOException {
        int ofJdk = Runtime.version().feature();
        int ofJudge = solution.problem().settings().site().form.newestRelease();
        if (solution.release() >= ofJdk || !succeeds(solution.withRelease(ofJdk))) {
            return Optional.empty();
        } else if (ofJudge < ofJdk && !succeeds(solution.withRelease(ofJudge))) {
            return Optional.of("this needs a newer Java, but this judge's newest Java is " + ofJudge);
        }
        return Optional.of("a bundle is Java " + solution.release() + "; problem.properties can raise 'release'"
                + (ofJudge < ofJdk ? ", up to " + ofJudge : ""));
    }

    public static boolean succeeds(Solution solution) throws IOException {
        try {
            make(solution);
            return true;
        } catch (CompileException e) {
            return false;
        }
    }

    private static Bundle make(Solution solution) throws IOException, CompileException {
        Merged merged = merge(solution);
        SubmitForm form = solution.problem().settings().site().form;
        Place whole = new Place(solution.file().path(), 0);
        List<Line> lines = new ArrayList<>(merged.lines);
        form.firstLineFor(textOf(lines)).ifPresent(line -> lines.add(0, new Line(line, whole)));
        String text = textOf(lines);
        List<Place> origins = lines.stream().map(Line::origin).toList();
        if (text.getBytes(StandardCharsets.UTF_8).length > form.maxKb() << 10) {
            throw new CompileException(whole, "the submission is over the judge's limit of " + form.maxKb() + " KB");
        }
        List<Place> arrows = lines.stream()
                .filter(line -> form.refusesArrowIn(line.text()))
                .map(Line::origin)
                .toList();
        SourceFile submitted = SourceFile.anyName(Path.of("Main.java"), text);
        try (Compilation alone =
                Compilation.analyze(submitted, List.of(), Compilation.Helpers.NONE, solution.release())) {
            return new Bundle(solution, text, origins, alone.generate(), merged.sources, arrows);
        } catch (CompileException e) {
            List<Mistake> mistakes = new ArrayList<>();
            for (Mistake mistake : e.mistakes()) {
                int line = (int) mistake.place().line();
                mistakes.add(new Mistake(line > 0 ? origins.get(line - 1) : whole, mistake.message()));
            }
            throw new CompileException(mistakes);
        }
    }

    private static String textOf(List<Line> lines) {
        return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    private static Merged merge(Solution solution) throws IOException, CompileException {
        try (Compilation compilation = solution.analyze()) {
            Model model = new Model(compilation);
            TypeElement main = solution.mainClass(compilation);

            List<Element> roots = new ArrayList<>(List.of(main));
            List<ExecutableElement> starts = solution.mainMethods(model.elements, main);
            roots.addAll(starts);
            if (!solution.isMain()) {
                // Someone's own file stays whole; only what it takes from the repository is pruned.
                model.declarations.forEach((element, path) -> {
                    if (path.getCompilationUnit().equals(compilation.units.get(0))) {
                        roots.add(element);
                    }
                });
            }
            return new Merged(
                    Assembly.lines(model, new Reachability(model, roots), main, starts.get(0)), compilation.sources());
        }
    }
}
