package workbench.scaffold;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.compile.Place;
import workbench.problem.Address;
import workbench.problem.CaseFolder;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.FileTree;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.SourceText;
import workbench.problem.WrongEncoding;

/** Adopts every solution below a folder, which it leaves as it is. */
public final class FolderImport {
    /**
     * What became of a file.
     *
     * @param remark why it was skipped. For an adopted file it is usually ""
     * @param likelyId the ID for adopting it by hand, if only its path was in doubt
     */
    public record Fate(Path file, boolean isAdopted, String remark, Optional<String> likelyId) {
        Fate(Path file, boolean isAdopted, String remark) {
            this(file, isAdopted, remark, Optional.empty());
        }
    }

    private final Repository repository;
    private final Path top;
    private final Charset charset;
    private final Map<Path, SolutionPath> named = new HashMap<>();
    /** For each folder, the problems that have a solution in it or below it. */
    private final Map<Path, Set<String>> problemsBelow = new HashMap<>();

    private final Set<Path> inOtherEncoding = ConcurrentHashMap.newKeySet();
    private volatile IOException writeFailure;
    private volatile boolean metWrongEncoding;

    public FolderImport(Repository repository, Path folder, Charset charset) {
        this.repository = repository;
        this.charset = charset;
        top = folder.toAbsolutePath().normalize();
    }

    /** Leaves out the repository's own files. Sorting without the ending puts a first attempt before a second. */
    public List<Path> javaFiles() throws IOException {
        return FileTree.filesBelow(top).stream()
                .filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                .filter(file -> !repository.root().startsWith(top)
                        || Stream.of(repository.root().resolve("src"), repository.target())
                                .noneMatch(file::startsWith))
                .sorted(Comparator.comparing(file -> file.toString().replaceFirst("\\.java$", "")))
                .toList();
    }

    /** {@code onFate} may be called from any thread. The first file that cannot be written stops the work. */
    public void adoptAll(List<Path> files, Consumer<Fate> onFate) throws IOException {
        Dates dates = new Dates(top, files);
        Groups groups = new Groups(top, files);
        Map<String, List<Path>> attempts = new HashMap<>();
        for (Path file : files) {
            try {
                if (!SourceText.mayHaveMain(file, charset)) {
                    throw new ToolException("it has no main method");
                }
                named.put(file, SolutionPath.of(top, file, dates, groups));
                String number = named.get(file).number();
                attempts.computeIfAbsent(number, unused -> new ArrayList<>()).add(file);
                noteProblem(file, number);
            } catch (Doubt e) {
                noteProblem(file, e.likelyId);
                onFate.accept(new Fate(file, false, e.getMessage(), Optional.of(e.likelyId)));
            } catch (ToolException e) {
                onFate.accept(new Fate(file, false, e.getMessage()));
            }
        }
        Titles titles = new Titles(named.values());
        attempts.values().parallelStream().forEach(same -> adoptFirst(same, titles, onFate));
        if (writeFailure != null) {
            throw writeFailure;
        }
    }

    /** Whether a source or a case was left behind because it is in another encoding. */
    public boolean metWrongEncoding() {
        return metWrongEncoding;
    }

    /** The adopted files that may be another judge's, since no list of judges is complete. */
    public List<Path> takenByNumberAlone(List<Fate> fates) {
        return fates.stream()
                .filter(fate -> fate.isAdopted && !SolutionPath.namesAJudge(top, fate.file))
                .map(Fate::file)
                .toList();
    }

    private void noteProblem(Path file, String id) {
        for (Path at = file.getParent(); at != null; at = at.getParent()) {
            problemsBelow.computeIfAbsent(at, unused -> new HashSet<>()).add(id);
        }
    }

    private void adoptFirst(List<Path> attempts, Titles titles, Consumer<Fate> onFate) {
        Problem problem = repository.locate(named.get(attempts.get(0)).number());
        String origin = "";
        for (Path file :
                attempts.stream().sorted(Comparator.comparing(Rank::of)).toList()) {
            if (writeFailure != null) {
                return;
            }
            try {
                Fate fate = problem.exists()
                        ? new Fate(
                                file,
                                false,
                                "problem " + problem.id() + " exists" + origin + addCasesLeftBehind(problem, file))
                        : adoptUnlessOutranked(problem, file, attempts, titles);
                origin = fate.isAdopted ? "; it was taken from " + repository.show(file) : origin;
                onFate.accept(fate);
            } catch (IOException e) {
                writeFailure = e;
            }
        }
    }

    /** A second run with another charset adopts no problem that exists, so a less likely file must not take the place. */
    private Fate adoptUnlessOutranked(Problem problem, Path file, List<Path> attempts, Titles titles)
            throws IOException {
        Optional<Path> better = attempts.stream()
                .filter(inOtherEncoding::contains)
                .filter(other -> Rank.of(other).compareTo(Rank.of(file)) < 0)
                .findFirst();
        return better.isPresent()
                ? new Fate(file, false, repository.show(better.get()) + " comes first, and needs another encoding")
                : adopt(problem, file, titles.of(named.get(file)));
    }

    /** A run without the charset may have adopted a solution, but not its cases. Returns an addition to the remark. */
    private String addCasesLeftBehind(Problem problem, Path file) throws IOException {
        if (charset.equals(StandardCharsets.UTF_8)
                || !problem.readableCases().cases().isEmpty()
                || readableCases(file.getParent(), StandardCharsets.UTF_8).isPresent()) {
            return "";
        }
        List<CaseText> cases = readableCases(file.getParent(), charset).orElse(List.of());
        return CaseWriter.add(problem.caseFolder(), "sample", cases).isEmpty() ? "" : "; its cases were added";
    }

    private Optional<List<CaseText>> readableCases(Path folder, Charset tried) {
        try {
            return Optional.of(casesIn(folder, tried));
        } catch (IOException | ToolException e) {
            return Optional.empty();
        }
    }

    private Fate adopt(Problem problem, Path file, String title) throws IOException {
        Scaffold scaffold = new Scaffold(problem, Address.ofNumber(problem.id()).settings(title));
        try {
            scaffold.adopt(file, charset);
        } catch (CompileException e) {
            Place place = e.mistakes().get(0).place();
            String where = new Place(place.file().getFileName(), place.line()).show(repository);
            return new Fate(file, false, "it does not compile: " + where + ": " + e.getMessage());
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            // One odd file never stops the others.
            if (e instanceof WrongEncoding) {
                inOtherEncoding.add(file);
            }
            return new Fate(file, false, reason(e).replace(file + ": ", ""));
        }
        List<CaseText> cases = List.of();
        List<String> remarks = new ArrayList<>(scaffold.remark().stream().toList());
        try {
            cases = casesIn(file.getParent(), charset);
        } catch (IOException | ToolException e) {
            remarks.add("its cases were left behind: " + reason(e));
        }
        scaffold.create(cases);
        return new Fate(file, true, String.join("; ", remarks));
    }

    private String reason(Throwable error) {
        if (error instanceof WrongEncoding wrong) {
            metWrongEncoding = true;
            return wrong.finding();
        }
        return error instanceof ToolException || error instanceof IOException ? error.getMessage() : error.toString();
    }

    /** In a folder that several problems share, nothing tells whose case a file is. */
    private List<CaseText> casesIn(Path folder, Charset tried) throws IOException {
        return problemsBelow.get(folder).size() > 1
                ? List.of()
                : CaseFolder.read(folder).cases().stream()
                        .filter(stored -> stored.hasAnswer()
                                && stored.inputFile().getParent().equals(folder))
                        .map(stored -> stored.text(tried))
                        .toList();
    }
}
