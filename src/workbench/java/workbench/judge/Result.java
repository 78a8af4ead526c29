package workbench.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import workbench.Disk;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Run;

/** One case, run and graded. */
public record Result(Case test, Run run, Outcome outcome) {
    /**
     * An input and what should come of it.
     *
     * @param expected nothing if no answer is known
     * @param stored where it came from, unless it was generated
     */
    public record Case(String name, String input, Optional<String> expected, Optional<StoredCase> stored) {
        public static Case of(StoredCase stored) {
            Optional<String> answer = stored.hasAnswer() ? Optional.of(stored.answer()) : Optional.empty();
            return new Case(stored.name(), stored.input(), answer, Optional.of(stored));
        }

        public static Case generated(String name, String input, Optional<String> expected) {
            return new Case(name, input, expected, Optional.empty());
        }

        /** Whether an answer is known, and is not empty. */
        boolean needsOutput() {
            return expected.filter(answer -> !answer.isBlank()).isPresent();
        }

        /** The file of the input. A generated one is written under {@code target}, with its answer beside it. */
        public Path inputFile(Problem problem) throws IOException {
            if (stored.isPresent()) {
                return stored.get().inputFile();
            }
            if (expected.isPresent()) {
                answerFile(problem);
            }
            return problem.writeFailure(name, ".in", input);
        }

        /** Names the input's file in a report. The report matters more than the file, so this never fails. */
        public String inputNote(Problem problem, Function<Path, String> show) {
            try {
                return "input: " + show.apply(inputFile(problem));
            } catch (IOException e) {
                return "its input was not saved: " + Disk.describe(e);
            }
        }

        public Path answerFile(Problem problem) throws IOException {
            return stored.isPresent()
                    ? stored.get().answerFiles().get(0)
                    : problem.writeFailure(name, ".out", expected.orElseThrow());
        }
    }
}
