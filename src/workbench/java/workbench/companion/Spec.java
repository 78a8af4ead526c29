package workbench.companion;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kit.Checker;
import kit.ProblemSpec;
import workbench.problem.Problem;
import workbench.process.Scratch;

/** As much of a problem's Spec as has been written, which may be nothing. Any call may throw a {@link Fault}. */
public final class Spec implements Closeable {
    private final Patience patience;
    private final Optional<Companion<ProblemSpec>> companion;
    private final boolean hasGenerator;
    private final boolean hasFixedCases;
    private final boolean hasBruteForce;
    private final boolean hasChecker;

    public Spec(Problem problem, Patience patience, Scratch scratch) throws IOException {
        this.patience = patience;
        companion = Companion.load(problem, "Spec", ProblemSpec.class, scratch);
        Predicate<String> isWritten = companion
                .<Predicate<String>>map(spec -> new WrittenMethods(spec.classes, spec.className)::has)
                .orElse(method -> false);
        hasGenerator = isWritten.test(WrittenMethods.GENERATE);
        hasFixedCases = isWritten.test(WrittenMethods.FIXED_CASES);
        hasBruteForce = isWritten.test(WrittenMethods.BRUTE_FORCE);
        hasChecker = isWritten.test(WrittenMethods.CHECKER) && call(new Request.HasChecker());
    }

    /** Whether it can make inputs, and tell a right output for them. */
    public boolean canSearch() {
        return hasGenerator && canCheck();
    }

    /** Why it adds no cases to the stored ones, if so. */
    public String whyNoCases() {
        if (!hasGenerator && !hasFixedCases) {
            return canCheck() ? "the Spec has no generator" : "there is no Spec";
        }
        return canCheck() ? "the Spec has no fixed cases" : "the Spec has no brute force or checker";
    }

    /** The names of the fixed cases that it can judge. */
    public List<String> fixedNames() {
        boolean usable = (hasGenerator || hasFixedCases) && canCheck();
        return usable ? call(new Request.FixedNames()) : List.of();
    }

    public String fixedInput(int index) {
        return call(new Request.FixedInput(index));
    }

    /** See {@link Draft#generate}. */
    public Draft generate(long[] prefix, Dice rest) {
        return call(new Request.Generate(prefix, rest));
    }

    /** A right output, or nothing if the brute force runs out of time or memory. With a checker alone, it is "". */
    public Optional<String> answer(String input, Duration budget) {
        try {
            return Optional.of(
                    hasBruteForce ? companion.orElseThrow().call(new Request.BruteForce(input), budget) : "");
        } catch (Fault e) {
            if (e.kind() == Fault.Kind.OUT_OF_TIME || e.kind() == Fault.Kind.OUT_OF_MEMORY) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public Optional<Checker> checker() {
        Checker remote = (input, expected, actual) ->
                call(new Request.Check(input, expected, actual)).stream().findFirst();
        return hasChecker ? Optional.of(remote) : Optional.empty();
    }

    public Patience patience() {
        return patience;
    }

    private boolean canCheck() {
        return hasBruteForce || hasChecker;
    }

    private <R> R call(Request<ProblemSpec, R> request) {
        return companion.orElseThrow().call(request, patience.otherParts());
    }

    @Override
    public void close() {
        companion.ifPresent(Companion::close);
    }
}
