package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbench.ToolException;

/** A checkout: a folder with {@code src/main/java}, and with {@code testdata} or the workbench's sources. */
public record Repository(Path root) {
    private static final Pattern BUILD_RELEASE = Pattern.compile("<maven.compiler.release>(\\d\\d)<");
    private static final int DEFAULT_BUILD_RELEASE = 17;

    /** The checkout that holds a file or a folder. */
    public static Optional<Repository> around(Path path) {
        Path start = path.toAbsolutePath().normalize();
        if (!Files.exists(start)) {
            throw new ToolException(start + ": no such folder");
        }
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .map(Repository::new)
                .filter(Repository::exists)
                .findFirst();
    }

    /** Git removes {@code testdata} with the last problem. */
    private boolean exists() {
        return Files.isDirectory(sources())
                && (Files.isDirectory(testdata()) || Files.isDirectory(root.resolve("src/workbench")));
    }

    /** The problem that an absolute path is a folder of, or lies in. */
    public static Optional<Problem> problemHolding(Path path) {
        return around(path)
                .flatMap(repository -> Stream.of(repository.sources(), repository.testdata())
                        .filter(path::startsWith)
                        .flatMap(top -> repository
                                .ofFolder(top.relativize(path).getName(0).toString())
                                .stream())
                        .findFirst());
    }

    private Optional<Problem> ofFolder(String name) {
        return ProblemId.parse(name)
                .filter(id -> id.packageName().equals(name))
                .map(id -> new Problem(this, id))
                .filter(Problem::exists);
    }

    public Path sources() {
        return root.resolve("src/main/java");
    }

    public Path testdata() {
        return root.resolve("testdata");
    }

    /** The Java release that Maven compiles all sources for. */
    public int buildRelease() {
        Path pom = root.resolve("pom.xml");
        Matcher release = BUILD_RELEASE.matcher(Files.exists(pom) ? TextFiles.read(pom) : "");
        return release.find() ? Integer.parseInt(release.group(1)) : DEFAULT_BUILD_RELEASE;
    }

    public Path target() {
        return root.resolve("target");
    }

    /** Every problem: the numbers in order, and then the names. */
    public List<Problem> problems() throws IOException {
        try (Stream<Path> code = Files.list(sources());
                Stream<Path> data = Files.exists(testdata()) ? Files.list(testdata()) : Stream.empty()) {
            return Stream.concat(code, data)
                    .filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .distinct()
                    .flatMap(name -> ofFolder(name).stream())
                    .sorted(Comparator.comparing(problem -> CaseFolder.naturalKey(problem.name())))
                    .toList();
        }
    }

    /** The problems whose link leads to an address. The problem with the address's usual ID comes first. */
    public List<Problem> linkedTo(Address address) throws IOException {
        return problems().stream()
                .filter(problem -> {
                    try {
                        return address.isSameProblem(problem.settings().link());
                    } catch (ToolException e) {
                        return false; // another problem's faulty settings must not get in the way
                    }
                })
                .sorted(Comparator.comparing(problem -> !problem.id().equals(address.id())))
                .toList();
    }

    /** The existing problem with an ID such as {@code 1000}, {@code p1000} or {@code abc300_a}. */
    public Problem problem(String id) {
        Problem problem = locate(id);
        if (!problem.exists()) {
            throw new ToolException("there is no problem " + problem.id() + " in " + root);
        }
        return problem;
    }

    /** Where the problem with this ID is, or would be. */
    public Problem locate(String id) {
        return new Problem(this, ProblemId.of(id));
    }

    /** A path as messages give it: relative to the checkout if it lies inside. */
    public String show(Path path) {
        return path.startsWith(root) ? root.relativize(path).toString() : path.toString();
    }
}
