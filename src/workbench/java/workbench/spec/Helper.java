package workbench.spec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.problem.SourceText;
import workbench.process.Ending;
import workbench.process.Scratch;
import workbench.process.StackTrace;

/** A generator or a brute force: the chosen program, or else the Spec's method, or else a file in the problem's folder. */
public abstract class Helper {
    /** What a message, a Spec and the problem's folder call a helper. */
    public record Names(String role, String method, String className) {}

    public final Names names;

    final Problem problem;
    private final SpecRunner spec;
    private final Optional<Path> inFolder;
    private final Optional<Path> file;
    private final Consumer<String> warnings;
    private final Scratch scratch;
    private Optional<PlainProgram> program = Optional.empty();

    Helper(
            Names names,
            Solution solution,
            SpecRunner spec,
            Optional<Path> chosen,
            Consumer<String> warnings,
            Scratch scratch) {
        this.names = names;
        this.spec = spec;
        this.warnings = warnings;
        this.scratch = scratch;
        problem = solution.problem();
        // It is never the solution, because a program always agrees with itself.
        inFolder = Optional.of(problem.source(names.className))
                .filter(own -> Files.isRegularFile(own)
                        && !own.equals(solution.file().path().normalize()));
        file = chosen.or(() -> spec.has(names.method) ? Optional.empty() : inFolder.filter(SourceText::mayHaveMain));
    }

    public SpecRunner spec() {
        return spec;
    }

    public boolean exists() {
        return file.isPresent() || spec.has(names.method);
    }

    /** Whether it exists, or its file has no {@code main} yet. */
    public boolean isStarted() {
        return exists() || inFolder.isPresent();
    }

    /** The helper, if it is a program of its own. */
    public Optional<Path> file() {
        return file;
    }

    /** A program in the problem's folder that is not used, because the Spec comes first. */
    public Optional<Path> unusedFile() {
        return inFolder.filter(own -> file.isEmpty() && SourceText.mayHaveMain(own));
    }

    /** The {@link #file} is compiled only when it is needed, so that an unfinished file blocks no stored case. */
    public final PlainProgram program() throws IOException {
        if (program.isEmpty()) {
            program = Optional.of(new PlainProgram(this, warnings, scratch));
        }
        return program.get();
    }

    /** The helper's file, for a message. */
    public String shownPath() {
        return problem.repository().show(source().toAbsolutePath());
    }

    private Path source() {
        return file.orElse(problem.source("Spec"));
    }

    /** The error for a run that went wrong. {@code given} ends the message. */
    public Fault fault(Ending ending, Duration budget, String given) {
        String what = switch (ending.kind()) {
            case FINISHED -> "printed nothing";
            case CRASHED -> ending.exitCode() != 0 ? "exited with " + ending.exitCode() : "crashed in a thread";
            case OVER_TIME -> "did not end in " + budget.toMillis() + " ms";
            case OVER_MEMORY -> "ran out of memory";
            case OVER_OUTPUT -> "printed too much";
        };
        String ownPath = source().getFileName() + ":";
        Optional<StackTrace> trace = ending.trace();
        String line = trace.flatMap(found -> found.ownPlace(ownPath))
                .map(place -> place.substring(place.lastIndexOf(':')))
                .orElse("");
        what = trace.map(found -> "threw " + found.exception()).orElse(what);
        return new Fault(
                ending.kind(),
                shownPath() + line + ": " + names.role + " " + what + given,
                trace.map(found -> found.shortened(ownPath)).orElse(List.of()));
    }
}
