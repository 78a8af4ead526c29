package workbench.spec;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import workbench.compile.Solution;
import workbench.process.Scratch;

/** The helper that makes inputs. There may be none. */
public final class Generator extends Helper {
    public static final String ROLE = "the generator";

    public Generator(
            Solution solution, SpecRunner spec, Optional<Path> chosen, Consumer<String> warnings, Scratch scratch) {
        super(new Names(ROLE, "generate", "Gen"), solution, spec, chosen, warnings, scratch);
    }

    /** Each source stands alone, so a broken program does not hide the Spec's inputs. */
    public List<SpareInputs> spareInputs() {
        return List.of(SpareInputs.ofProgram(this), SpareInputs.of(spec()));
    }
}
