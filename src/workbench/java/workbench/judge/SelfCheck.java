package workbench.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbench.problem.Problem;
import workbench.process.Ending;
import workbench.spec.Fault;
import workbench.spec.SpecRunner;

/**
 * Gives the checker one output as both {@code expected} and {@code actual}. A right output must pass against itself, so a
 * rejection is a sound WA. An acceptance proves nothing, so the outcome is never AC.
 */
final class SelfCheck {
    private final Problem problem;
    private final SpecRunner spec;
    private Optional<Set<LetterCase>> letterCases = Optional.empty();
    private int shortestTooSlow = Integer.MAX_VALUE;
    private int shortestFarTooSlow = Integer.MAX_VALUE;

    SelfCheck(Problem problem, SpecRunner spec) {
        this.problem = problem;
        this.spec = spec;
    }

    /** A length on which the checker has used up its full time gets only a short time, enough for a quick rejection. */
    Outcome fully(String input, String output) throws IOException {
        int length = input.length() + output.length();
        if (length >= shortestFarTooSlow) {
            return within(spec.budgets.searching(), input, output);
        }
        Outcome outcome = within(spec.budgets.otherParts(), input, output);
        shortestFarTooSlow = outcome.gap() == Outcome.Gap.CHECKER_GAVE_UP ? length : shortestFarTooSlow;
        return outcome;
    }

    /** A search meets many large cases, so it does not wait again for a length on which the checker has given up. */
    Outcome quickly(String input, String output) throws IOException {
        int length = input.length() + output.length();
        if (length >= shortestTooSlow) {
            return Outcome.CHECKER_GAVE_UP;
        }
        Outcome outcome = within(spec.budgets.searching(), input, output);
        shortestTooSlow = outcome.gap() == Outcome.Gap.CHECKER_GAVE_UP ? length : shortestTooSlow;
        return outcome;
    }

    /** A checker may rely on the white space and the letter case of the usual answers, so only a failure with each usual form counts. */
    private Outcome within(Duration budget, String input, String output) throws IOException {
        Outcome outcome = check(input, output, output, budget);
        if (!outcome.needsExplaining()) {
            return outcome;
        }
        return usualForms(output)
                        .filter(form -> !form.equals(output))
                        .allMatch(form -> check(input, form, output, budget).needsExplaining())
                ? outcome
                : Outcome.NO_ANSWER;
    }

    /** Only the answers' own letter case is tried. With any other, a checker may miss a YES and skip the rest. */
    private Stream<String> usualForms(String output) throws IOException {
        if (letterCases.isEmpty()) {
            letterCases = Optional.of(LetterCase.ofAnswers(problem));
        }
        String tidy = output.lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        return Stream.concat(Stream.of(tidy), letterCases.get().stream().map(letterCase -> letterCase.spell(tidy)))
                .distinct()
                .flatMap(form -> Stream.of(form, form + "\n"));
    }

    private Outcome check(String input, String expected, String actual, Duration budget) {
        try {
            return spec.faultUnlessDeclined(input, expected, actual, budget)
                    .map(Outcome::rejected)
                    .orElse(Outcome.NO_ANSWER);
        } catch (Fault e) {
            return e.ending == Ending.Kind.CRASHED ? Outcome.checkerFailed(e) : Outcome.CHECKER_GAVE_UP;
        }
    }
}
