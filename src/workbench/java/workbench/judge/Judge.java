package workbench.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbench.ToolException;
import workbench.judge.Result.Case;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.StoredCase;
import workbench.process.Ending;
import workbench.process.Run;
import workbench.spec.Fault;
import workbench.spec.SpecRunner;

/** Runs a submission on a problem's stored cases and then on its Spec's fixed ones, each in a fresh JVM. */
public final class Judge {
    /** An endless loop would otherwise use up the limit on every case. */
    private static final int MAX_TIME_OUTS = 3;

    public interface Observer {
        void judged(Result result) throws IOException, InterruptedException;
    }

    /**
     * The verdicts of all cases together.
     *
     * @param verdicts one for each case that was run
     * @param errors one for each case on which the checker failed
     */
    public record Summary(List<Verdict> verdicts, int total, List<ToolException> errors) {
        /** The first failure. Otherwise AC, if an answer was found right and there was no error. */
        public Verdict verdict() {
            return verdicts.stream()
                    .filter(Verdict::isFailure)
                    .findFirst()
                    .orElse(count(Verdict.AC) > 0 && errors.isEmpty() ? Verdict.AC : Verdict.UNCHECKED);
        }

        public int count(Verdict verdict) {
            return Collections.frequency(verdicts, verdict);
        }
    }

    private final Problem problem;
    private final SpecRunner spec;
    private final Grader grader;
    private final List<StoredCase> stored;
    private final List<String> fixed;

    /** Fails at once if there is nothing to judge by. */
    public Judge(Problem problem, Settings settings, SpecRunner spec) throws IOException {
        this.problem = problem;
        this.spec = spec;
        stored = problem.caseFolder().cases();
        grader = new Grader(settings, spec.checker(), !spec.hasBruteForce());
        fixed = spec.fixedNames();
        if (stored.isEmpty() && fixed.isEmpty()) {
            throw new ToolException("problem " + problem.id() + " has no cases; add "
                    + problem.repository().show(problem.dataFolder().resolve("sample-1.in")) + " and its .out");
        }
    }

    public int caseCount() {
        return stored.size() + fixed.size();
    }

    /** The numbers of all cases, or of the named case. An unreadable answer fails here, before any case runs. */
    public List<Integer> select(Optional<String> name) {
        List<String> names = Stream.concat(stored.stream().map(StoredCase::name), fixed.stream())
                .toList();
        List<Integer> chosen = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            if (name.isEmpty() || List.of(names.get(i), names.get(i) + ".in").contains(name.get())) {
                chosen.add(i);
                if (i < stored.size() && stored.get(i).hasAnswer()) {
                    stored.get(i).answer();
                }
            }
        }
        if (chosen.isEmpty()) {
            throw new ToolException("problem " + problem.id() + " has no case '" + name.orElseThrow()
                    + "'; its cases are " + String.join(", ", names));
        }
        return chosen;
    }

    public Summary judge(Submission submission, List<Integer> cases, Observer observer)
            throws IOException, InterruptedException {
        List<Verdict> verdicts = new ArrayList<>();
        List<ToolException> errors = new ArrayList<>();
        for (int i = 0; i < cases.size() && Collections.frequency(verdicts, Verdict.TLE) < MAX_TIME_OUTS; i++) {
            int number = cases.get(i);
            Case test = number < stored.size() ? Case.of(stored.get(number)) : generate(number - stored.size());
            Run run = submission.run(test.input(), grader.settings().limits());
            Outcome outcome = grader.grade(test, run);
            if (outcome.equals(Outcome.UNCHECKED)) {
                String cause = test.stored().isPresent() ? "it has no answer file" : spec.whyNoAnswer();
                outcome = new Outcome(Verdict.UNCHECKED, outcome.reason() + ": " + cause);
            }
            verdicts.add(outcome.verdict());
            observer.judged(new Result(test, run, outcome));
            if (outcome.checkerFault().isPresent()) {
                Fault fault = outcome.checkerFault().get();
                // A checker that hangs would use up its time again on every case.
                if (fault.ending == Ending.Kind.OVER_TIME) {
                    throw blame(fault, test);
                }
                errors.add(blame(fault, test));
            }
        }
        return new Summary(verdicts, cases.size(), errors);
    }

    private Case generate(int index) throws IOException {
        String name = fixed.get(index);
        String input;
        try {
            input = spec.fixedInput(index);
        } catch (Fault e) {
            throw e.on("case " + name);
        }
        try {
            return Case.generated(name, input, spec.answer(input, spec.budgets.judging()));
        } catch (Fault e) {
            throw blame(e, Case.generated(name, input, Optional.empty()));
        }
    }

    private ToolException blame(Fault fault, Case test) throws IOException {
        return fault.on(
                "case " + test.name() + "; input: " + problem.repository().show(test.inputFile(problem)));
    }
}
