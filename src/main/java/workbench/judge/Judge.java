package workbench.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kit.FixedCase;
import kit.ProblemSpec;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.StoredCase;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;

/** Runs a program on a problem's stored cases and then on its Spec's fixed ones, each in a fresh JVM. */
public final class Judge {
    /** An endless loop would otherwise use up the limit on every case. */
    private static final int MAX_TIME_OUTS = 3;

    /** One case. A generated input that fails is written to {@code savedInput}. */
    public record Result(String name, Outcome outcome, Run run, Optional<Path> savedInput) {}

    /** All cases. The verdict is the first that was not AC, if any. */
    public record Summary(Verdict verdict, int passed, int skipped, int total) {}

    private final Problem problem;
    private final Optional<ProblemSpec> spec;
    private final Grader grader;
    private final List<StoredCase> stored;
    private final List<FixedCase> fixed;

    /** Fails at once if there is nothing to judge by. */
    public Judge(Problem problem, Settings settings, Optional<ProblemSpec> spec) throws IOException {
        this.problem = problem;
        this.spec = spec;
        grader = new Grader(settings, spec.flatMap(ProblemSpec::checker));
        stored = problem.storedCases();
        fixed = spec.map(ProblemSpec::fixedCases).orElse(List.of());
        stored.forEach(StoredCase::answerFile);
        if (stored.isEmpty() && fixed.isEmpty()) {
            throw new ToolException("problem " + problem.id() + " has no cases; add "
                    + problem.repository().show(problem.dataFolder().resolve("sample-1.in")) + " and its .out");
        }
    }

    public Summary judge(Program program, Consumer<Result> listener) throws IOException, InterruptedException {
        List<Verdict> verdicts = new ArrayList<>();
        int total = stored.size() + fixed.size();
        for (int i = 0; i < total && Collections.frequency(verdicts, Verdict.TLE) < MAX_TIME_OUTS; i++) {
            Result result =
                    i < stored.size() ? run(program, stored.get(i)) : run(program, fixed.get(i - stored.size()));
            verdicts.add(result.outcome.verdict());
            listener.accept(result);
        }
        Verdict first = verdicts.stream()
                .filter(verdict -> verdict != Verdict.AC)
                .findFirst()
                .orElse(Verdict.AC);
        return new Summary(first, Collections.frequency(verdicts, Verdict.AC), total - verdicts.size(), total);
    }

    private Result run(Program program, StoredCase test) throws IOException, InterruptedException {
        String input = test.input();
        Run run = Runner.run(program, input, grader.settings().limits());
        return new Result(test.name(), grader.grade(input, test.answer(), run), run, Optional.empty());
    }

    private Result run(Program program, FixedCase test) throws IOException, InterruptedException {
        String input = test.input().get();
        String expected = spec.orElseThrow().bruteForce(input);
        Run run = Runner.run(program, input, grader.settings().limits());
        Outcome outcome = grader.grade(input, expected, run);
        Optional<Path> saved =
                outcome.accepted() ? Optional.empty() : Optional.of(problem.writeFailure(test.name(), input, expected));
        return new Result(test.name(), outcome, run, saved);
    }
}
