package workbench.spec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import kit.Checker;
import kit.FixedCase;
import kit.ProblemSpec;
import workbench.problem.Problem;
import workbench.process.Ending;
import workbench.process.ResidentJvm;
import workbench.process.Run;
import workbench.process.Scratch;

/** Runs as much of a problem's Spec as has been written, which may be nothing. A call may throw a {@link Fault}. */
public final class SpecRunner {
    /** Enough for any recursion of a brute force. */
    public static final String STACK = "-Xss512m";

    public static final String CHECKER = "the checker";

    public final TimeBudgets budgets;

    private final Path file;
    private final Optional<HostedClass<ProblemSpec>> hosted;
    private final boolean hasChecker;
    private final Set<Integer> takenInputs = new HashSet<>();
    private final Map<Integer, String> earlyInputs = new HashMap<>();

    public SpecRunner(Problem problem, TimeBudgets budgets, Scratch scratch) throws IOException {
        this.budgets = budgets;
        file = problem.source("Spec");
        hosted = Files.exists(file) && WrittenMethods.hasOnlyStubs(file)
                ? Optional.empty()
                : HostedClass.load(problem, "Spec", ProblemSpec.class, RememberingSpec::new, scratch);
        hasChecker = has("checker") && call("checker", spec -> spec.checker().isPresent());
    }

    boolean has(String method) {
        return hosted.filter(spec -> spec.written.contains(method)).isPresent();
    }

    public boolean hasGenerator() {
        return has("generate");
    }

    /** Why the Spec adds no cases to the stored cases. It is empty if the Spec adds some. */
    public Optional<String> whyNoCases() {
        if (mayHaveCases()) {
            return fixedNames().isEmpty() ? Optional.of("the Spec has no fixed cases") : Optional.empty();
        }
        return Optional.of(Files.exists(file) ? "the Spec has no generator yet" : "there is no Spec");
    }

    /** The default fixed cases come from the generator. */
    private boolean mayHaveCases() {
        return hasGenerator() || has("fixedCases");
    }

    public List<String> fixedNames() {
        if (!mayHaveCases()) {
            return List.of();
        }
        return call(
                "fixedCases",
                spec -> spec.fixedCases().stream().map(FixedCase::name).toList());
    }

    /** An input may be large, so it is not kept. */
    public String fixedInput(int index) {
        takenInputs.add(index);
        return Objects.requireNonNullElseGet(earlyInputs.remove(index), () -> makeFixedInput(index));
    }

    /** A look at an input that has not been taken yet. It is made only once, because the fixed cases may share state. */
    Optional<String> comingFixedInput(int index) {
        return takenInputs.contains(index)
                ? Optional.empty()
                : Optional.of(earlyInputs.computeIfAbsent(index, this::makeFixedInput));
    }

    private String makeFixedInput(int index) {
        return call(Generator.ROLE, spec -> spec.fixedCases().get(index).input().get());
    }

    /** See {@link Draft#generate}. */
    public Draft generate(long[] prefix, ChoicePlan rest) {
        return call(Generator.ROLE, spec -> Draft.generate(spec, prefix, rest.choices()));
    }

    /** Call this only if the Spec has a brute force. What it throws is a fault, but a decline, a printed trace or a passed limit is returned. */
    Run bruteForce(String input, Duration budget) {
        try {
            Declinable<String> answer = hosted.orElseThrow()
                    .call(Answers.ROLE, budget, spec -> Declinable.of(() -> spec.bruteForce(input)));
            return Run.unmeasured(
                    Ending.of(0, false, answer.errors()), answer.result().orElse(""), answer.errors());
        } catch (Fault e) {
            if (e.ending != Ending.Kind.CRASHED) {
                return Run.failed(e.ending);
            }
            throw e;
        }
    }

    public Optional<Checker> checker() {
        return hasChecker ? Optional.of(this::fault) : Optional.empty();
    }

    private Optional<String> fault(String input, String expected, String actual) {
        return call(CHECKER, spec -> faults(spec, input, expected, actual)).stream()
                .findFirst();
    }

    /** Like the {@link #checker}, but nothing is found if that declines, or if there is none. */
    public Optional<String> faultUnlessDeclined(String input, String expected, String actual, Duration budget) {
        if (!hasChecker) {
            return Optional.empty();
        }
        return hosted.orElseThrow()
                .call(CHECKER, budget, spec -> Declinable.of(() -> faults(spec, input, expected, actual)))
                .result()
                .flatMap(faults -> faults.stream().findFirst());
    }

    /** As a list, because an Optional cannot be sent. */
    private static List<String> faults(ProblemSpec spec, String input, String expected, String actual) {
        Optional<String> fault = spec.checker().orElseThrow().fault(input, expected, actual);
        return Objects.requireNonNull(fault, "it returned null").stream().toList();
    }

    /** For a search that the user has not asked for, which would repeat each debug line hundreds of times. */
    public void mute() {
        hosted.ifPresent(spec -> spec.mute(budgets.otherParts()));
    }

    private <R> R call(String part, ResidentJvm.Call<ProblemSpec, R> call) {
        return hosted.orElseThrow().call(part, budgets.otherParts(), call);
    }
}
