package workbench.spec;

import java.util.List;
import java.util.Optional;
import kit.Checker;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemSpec;

/** Asks a Spec for its fixed cases and its checker once: they may be costly to make, or share state. */
final class CachedSpec implements ProblemSpec {
    private final ProblemSpec spec;
    private List<FixedCase> fixedCases;
    private Checker checker;

    CachedSpec(ProblemSpec spec) {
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
        if (fixedCases == null) {
            fixedCases = spec.fixedCases();
        }
        return fixedCases;
    }

    @Override
    public Optional<Checker> checker() {
        if (checker == null) {
            checker = spec.checker().orElse(null);
        }
        return Optional.ofNullable(checker);
    }
}
