package workbench.spec;

import java.util.List;
import java.util.Optional;
import kit.Checker;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemSpec;

/** Asks a Spec only once for its fixed cases and its checker, because they may keep state between calls. */
final class RememberingSpec implements ProblemSpec {
    private final ProblemSpec spec;
    private Optional<List<FixedCase>> fixedCases = Optional.empty();
    private Optional<Checker> checker = Optional.empty();

    RememberingSpec(ProblemSpec spec) {
        this.spec = spec;
    }

    @Override
    public String generate(Choices choices) {
        return spec.generate(choices);
    }

    @Override
    public String bruteForce(String input) {
        return spec.bruteForce(input);
    }

    @Override
    public List<FixedCase> fixedCases() {
        if (fixedCases.isEmpty()) {
            fixedCases = Optional.of(spec.fixedCases());
        }
        return fixedCases.get();
    }

    @Override
    public Optional<Checker> checker() {
        checker = checker.or(spec::checker);
        return checker;
    }
}
