package workbench.spec;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import workbench.problem.Problem;
import workbench.process.Ending;
import workbench.process.StackTrace;

/**
 * A generator or a brute force, as an error message names it.
 *
 * @param file a program of its own, or the Spec
 */
record Helper(Problem problem, Path file, String role) {
    String shownPath() {
        return problem.repository().show(file.toAbsolutePath());
    }

    /** {@code given} ends the message. */
    Fault fault(Ending ending, Duration budget, String given) {
        String what = switch (ending.kind()) {
            case FINISHED -> "printed nothing";
            case CRASHED -> ending.exitCode() != 0 ? "exited with " + ending.exitCode() : "crashed in a thread";
            case OVER_TIME -> "did not end in " + budget.toMillis() + " ms";
            case OVER_MEMORY -> "ran out of memory";
            case OVER_OUTPUT -> "printed too much";
        };
        String ownPath = file.getFileName() + ":";
        Optional<StackTrace> trace = ending.trace();
        String line = trace.flatMap(found -> found.ownPlace(ownPath))
                .map(place -> place.substring(place.lastIndexOf(':')))
                .orElse("");
        what = trace.map(found -> "threw " + found.exception()).orElse(what);
        return new Fault(
                ending.kind(),
                shownPath() + line + ": " + role + " " + what + given,
                trace.map(found -> found.shortened(ownPath)).orElse(List.of()));
    }
}
