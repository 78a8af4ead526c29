package workbench.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import workbench.ToolException;
import workbench.judge.Result.Case;
import workbench.process.Patience;
import workbench.spec.Generator;
import workbench.spec.SpareInputs;

/**
 * Looks through the generators' spare inputs, to learn how the programs behave on ordinary inputs.
 *
 * @param brief how long a brief look waits for the generator and the brute force
 */
record SpareCases(List<SpareInputs> sources, Solver solver, Duration brief) {
    interface Solver {
        Answer answer(String input) throws IOException, InterruptedException;
    }

    /** Different inputs that the brute force has answered. There may be too few. */
    List<Case> until(Predicate<List<Case>> isEnough) throws IOException, InterruptedException {
        return addUntil(isEnough, new ArrayList<>());
    }

    List<Case> brieflyUntil(Predicate<List<Case>> isEnough) throws IOException, InterruptedException {
        List<Case> found = new ArrayList<>();
        try {
            return new Patience(brief).waitFor(Generator.ROLE, () -> addUntil(isEnough, found));
        } catch (Patience.RanOut e) {
            // What was found so far must do.
            return found;
        }
    }

    private List<Case> addUntil(Predicate<List<Case>> isEnough, List<Case> found)
            throws IOException, InterruptedException {
        Set<String> seen = new HashSet<>();
        for (SpareInputs source : sources) {
            try {
                if (!isEnough.test(found)) {
                    source.offer(input -> !seen.add(input) || (isQuickToAdd(input, found) && !isEnough.test(found)));
                }
            } catch (ToolException e) {
                // Nobody has asked for these inputs, so a fault on one of them only ends this source.
            }
        }
        return found;
    }

    private boolean isQuickToAdd(String input, List<Case> found) throws IOException, InterruptedException {
        Answer answer = solver.answer(input);
        if (answer.expected().isPresent()) {
            found.add(Case.generated("spare", input, answer.expected()));
        }
        return answer.kind() != Answer.Kind.GAVE_UP;
    }
}
