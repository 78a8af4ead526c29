package workbench.judge;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import workbench.Phrases;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.Template;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.SpecRunner;
import workbench.spec.TimeBudgets;

/** Why a run over all problems skips a problem. A problem that the user names is never skipped. */
public enum Skip {
    NOT_STARTED("not started"),
    UNSOLVED("with solved=false"),
    NOT_JUDGEABLE("interactive or with named files"),
    NO_CASES("with no cases yet"),
    /** Only {@code mvn test} gives this reason, after the cases have run. */
    NOT_CHECKED("with no answer checked");

    private final String label;

    Skip(String label) {
        this.label = label;
    }

    public static Optional<Skip> of(Problem problem, TimeBudgets budgets) throws IOException {
        if (!problem.settings().solved()) {
            return Optional.of(UNSOLVED);
        } else if (Template.isMainUntouched(problem)) {
            return Optional.of(NOT_STARTED);
        } else if (problem.settings().io() != Settings.Io.STANDARD) {
            return Optional.of(NOT_JUDGEABLE);
        } else if (!problem.caseFolder().cases().isEmpty()) {
            return Optional.empty();
        }
        try (Scratch scratch = Scratch.create()) {
            SpecRunner spec = new SpecRunner(problem, budgets, scratch);
            Answers answers =
                    new Answers(Solution.of(problem, Optional.empty()), spec, Optional.empty(), advice -> {}, scratch);
            return answers.canCheck() && !spec.fixedNames().isEmpty() ? Optional.empty() : Optional.of(NO_CASES);
        }
    }

    /** As in "3 skipped: 1 not started (1000), 2 with no cases yet (1001, 1002)". {@code all} gives the order. */
    public static String summary(Map<Problem, Skip> skips, List<Problem> all) {
        return Arrays.stream(values())
                .filter(skips::containsValue)
                .map(skip -> skip.summary(all.stream()
                        .filter(problem -> skips.get(problem) == skip)
                        .map(problem -> problem.id().text())
                        .toList()))
                .collect(Collectors.joining(", ", skips.size() + " skipped: ", ""));
    }

    private String summary(List<String> ids) {
        return ids.size() + " " + label + " (" + Phrases.firstFew(ids) + ")";
    }

    @Override
    public String toString() {
        return label;
    }
}
