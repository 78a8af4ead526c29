package workbench.spec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import workbench.compile.Solution;
import workbench.process.Scratch;

/** Finds the generator: the chosen program, or else the Spec's generator, or else {@code Gen.java}. There may be none. */
public final class Generator {
    public static final String ROLE = "the generator";

    private final Solution solution;
    private final SpecRunner spec;
    private final Optional<Path> chosen;
    private final Consumer<String> warnings;
    private final Scratch scratch;
    private Optional<PlainProgram> program = Optional.empty();

    public Generator(
            Solution solution, SpecRunner spec, Optional<Path> chosen, Consumer<String> warnings, Scratch scratch) {
        this.solution = solution;
        this.spec = spec;
        this.chosen = chosen;
        this.warnings = warnings;
        this.scratch = scratch;
    }

    public SpecRunner spec() {
        return spec;
    }

    public boolean exists() {
        return spec.hasGenerator() || file().isPresent();
    }

    /** The generator, if it is a program of its own. */
    public Optional<Path> file() {
        return chosen.or(() -> spec.hasGenerator() ? Optional.empty() : usualFile());
    }

    /** A {@code Gen.java} that is not used, because the Spec's generator comes first. */
    public Optional<Path> unusedFile() {
        return file().isEmpty() ? usualFile() : Optional.empty();
    }

    private Optional<Path> usualFile() {
        return PlainProgram.inFolder(solution.problem(), "Gen", solution.file().path());
    }

    /** The {@link #file} is compiled only when it is needed, so that an unfinished file blocks no case. */
    public Optional<PlainProgram> program() throws IOException {
        if (program.isEmpty() && file().isPresent()) {
            program = Optional.of(new PlainProgram(solution.problem(), file().get(), ROLE, warnings, scratch));
        }
        return program;
    }

    /** Each source stands alone, so a broken program does not hide the Spec's inputs. */
    public List<SpareInputs> spareInputs() {
        return List.of(SpareInputs.ofProgram(this), SpareInputs.of(spec));
    }

    /** The generator's file, for a message. */
    public String shownPath() {
        return new Helper(solution.problem(), file().orElse(solution.problem().source("Spec")), ROLE).shownPath();
    }
}
