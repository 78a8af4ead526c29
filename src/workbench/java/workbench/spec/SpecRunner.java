package workbench.spec;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import kit.Checker;
import kit.FixedCase;
import kit.ProblemSpec;
import workbench.problem.Problem;
import workbench.process.ResidentJvm;
import workbench.process.Run.Ending;
import workbench.process.Scratch;

/** Runs as much of a problem's Spec as has been written, which may be nothing. A call may throw a {@link Fault}. */
public final class SpecRunner implements Closeable {
    /** Enough for any recursion of a brute force. */
    public static final String STACK = "-Xss512m";

    private final TimeBudgets budgets;
    private final Optional<HostedClass<ProblemSpec>> hosted;
    private final boolean exists;
    private final boolean hasGenerator;
    private final boolean hasFixedCases;
    private final boolean hasBruteForce;
    private final boolean hasChecker;

    public SpecRunner(Problem problem, TimeBudgets budgets, Scratch scratch) throws IOException {
        this.budgets = budgets;
        exists = Files.exists(problem.source("Spec"));
        hosted = exists && WrittenMethods.hasOnlyStubs(problem.source("Spec"))
                ? Optional.empty()
                : HostedClass.load(problem, "Spec", ProblemSpec.class, scratch);
        Set<String> written = hosted.map(spec -> spec.written).orElse(Set.of());
        hasGenerator = written.contains("generate");
        hasFixedCases = written.contains("fixedCases");
        hasBruteForce = written.contains("bruteForce");
        hasChecker = written.contains("checker")
                && call("checker", spec -> spec.checker().isPresent());
    }

    public boolean hasGenerator() {
        return hasGenerator;
    }

    public boolean hasBruteForce() {
        return hasBruteForce;
    }

    /** Whether it can tell a right output. */
    public boolean canCheck() {
        return hasBruteForce || hasChecker;
    }

    public boolean hasCheckedCases() {
        return canCheck() && !fixedNames().isEmpty();
    }

    /** Why it adds no cases to the stored ones, if so. */
    public String whyNoCases() {
        return hasGenerator || hasFixedCases
                ? "the Spec has no fixed cases"
                : exists ? "the Spec has no generator yet" : "there is no Spec";
    }

    /** Why {@link #answer} gave none, if so. */
    public String whyNoAnswer() {
        return canCheck() ? "the brute force ran out of time or memory" : "the Spec has no brute force or checker";
    }

    public List<String> fixedNames() {
        return hasGenerator || hasFixedCases
                ? call(
                        "fixedCases",
                        spec -> List.copyOf(
                                spec.fixedCases().stream().map(FixedCase::name).toList()))
                : List.of();
    }

    public String fixedInput(int index) {
        return call(
                "the generator", spec -> spec.fixedCases().get(index).input().get());
    }

    /** See {@link Draft#generate}. */
    public Draft generate(long[] prefix, ChoicePlan rest) {
        return call("the generator", spec -> Draft.generate(spec, prefix, rest.choices()));
    }

    /** A right output, or nothing: see {@link #whyNoAnswer}. With a checker alone, it is "". */
    public Optional<String> answer(String input, Duration budget) {
        if (!hasBruteForce) {
            return hasChecker ? Optional.of("") : Optional.empty();
        }
        try {
            return Optional.of(hosted.orElseThrow().call("the brute force", budget, spec -> spec.bruteForce(input)));
        } catch (Fault e) {
            if (e.ending != Ending.EXITED) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public Optional<Checker> checker() {
        return hasChecker ? Optional.of(this::fault) : Optional.empty();
    }

    private Optional<String> fault(String input, String expected, String actual) {
        // As a list, since an Optional cannot be sent.
        List<String> faults = call(
                "the checker",
                spec -> Objects.requireNonNull(
                                spec.checker().orElseThrow().fault(input, expected, actual), "it returned null")
                        .stream()
                        .toList());
        return faults.stream().findFirst();
    }

    public TimeBudgets budgets() {
        return budgets;
    }

    private <R> R call(String part, ResidentJvm.Call<ProblemSpec, R> call) {
        return hosted.orElseThrow().call(part, budgets.otherParts(), call);
    }

    @Override
    public void close() {
        hosted.ifPresent(HostedClass::close);
    }
}
