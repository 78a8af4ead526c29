package workbench.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbench.ToolException;
import workbench.judge.Result.Case;
import workbench.problem.CaseFolder;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.process.Ending;
import workbench.process.Run;
import workbench.spec.Fault;
import workbench.spec.SpecRunner;

/** Runs a submission on a problem's stored cases and then on its Spec's fixed ones. */
public final class Judge {
    /** An endless loop would otherwise use up the limit on every case. */
    static final int MAX_TIME_OUTS = 3;

    /** How a case is run. */
    public interface Trial {
        Run run(Case test) throws IOException, InterruptedException;
    }

    public interface Observer {
        void judged(Result result) throws IOException, InterruptedException;
    }

    /**
     * The verdicts of all cases together.
     *
     * @param verdicts one for each case that was run
     * @param total how many cases were chosen
     * @param errors why the verdicts are not enough, as when the checker failed
     * @param counterexample the verdict on an input that a search has found after the cases
     */
    public record Summary(
            List<Verdict> verdicts, int total, List<ToolException> errors, Optional<Verdict> counterexample) {
        /** The first failure. Otherwise AC, if an answer was found right and there was no error. */
        public Verdict verdict() {
            return verdicts.stream()
                    .filter(Verdict::isFailure)
                    .findFirst()
                    .or(() -> counterexample)
                    .orElse(count(Verdict.AC) > 0 && errors.isEmpty() ? Verdict.AC : Verdict.UNCHECKED);
        }

        public Summary withCounterexample(Optional<Verdict> found) {
            return new Summary(verdicts, total, errors, found);
        }

        public int count(Verdict verdict) {
            return Collections.frequency(verdicts, verdict);
        }
    }

    private final Problem problem;
    private final SpecRunner spec;
    private final BruteForce bruteForce;
    private final Referee referee;
    private final CaseFolder folder;
    private final List<StoredCase> stored;
    private final List<String> fixed;

    /** Fails at once if there is nothing to judge by. */
    public Judge(Problem problem, SpecRunner spec, BruteForce bruteForce, Referee referee) throws IOException {
        this.problem = problem;
        this.spec = spec;
        this.bruteForce = bruteForce;
        this.referee = referee;
        folder = problem.caseFolder();
        stored = folder.cases();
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

    /** Gives each case a fresh JVM. */
    public Summary judge(List<Integer> cases, Observer observer) throws IOException, InterruptedException {
        return judge(referee::runSolution, spec.budgets.judging(), cases, observer);
    }

    /** {@code budget} is for each answer of the brute force. */
    public Summary judge(Trial trial, Duration budget, List<Integer> cases, Observer observer)
            throws IOException, InterruptedException {
        List<Verdict> verdicts = new ArrayList<>();
        List<ToolException> errors = new ArrayList<>();
        for (int i = 0; i < cases.size() && Collections.frequency(verdicts, Verdict.TLE) < MAX_TIME_OUTS; i++) {
            Result result = judge(cases.get(i), trial, budget);
            Case test = result.test();
            Outcome outcome = result.outcome();
            verdicts.add(outcome.verdict());
            observer.judged(result);
            if (outcome.checkerFault().isPresent()) {
                Fault fault = outcome.checkerFault().get();
                // A checker that hangs would use up its time again on every case.
                if (fault.ending == Ending.Kind.OVER_TIME) {
                    throw blame(fault, test);
                }
                errors.add(blame(fault, test));
            }
        }
        lostAnswer(cases).ifPresent(errors::add);
        return new Summary(verdicts, cases.size(), errors, Optional.empty());
    }

    private Result judge(int number, Trial trial, Duration budget) throws IOException, InterruptedException {
        if (number < stored.size()) {
            return judge(Case.of(stored.get(number)), trial, "it has no answer file");
        }
        String name = fixed.get(number - stored.size());
        String input;
        try {
            input = spec.fixedInput(number - stored.size());
        } catch (Fault e) {
            throw e.on("case " + name);
        }
        Answer answer;
        try {
            answer = bruteForce.answerForJudging(input, budget);
        } catch (Fault e) {
            throw blame(e, Case.generated(name, input, Optional.empty()));
        }
        return judge(Case.generated(name, input, answer.expected()), trial, answer.kind().description);
    }

    private Result judge(Case test, Trial trial, String whyNoAnswer) throws IOException, InterruptedException {
        Result result = referee.judge(test, trial.run(test));
        if (result.outcome().gap() != Outcome.Gap.NO_ANSWER) {
            return result;
        }
        String silence = result.run().output().isBlank() ? "; the solution printed nothing" : "";
        return new Result(test, result.run(), Outcome.noAnswer(whyNoAnswer + silence));
    }

    /** An input with no answer, beside an answer with no input, is probably one case with a mistyped name. */
    private Optional<ToolException> lostAnswer(List<Integer> cases) {
        List<Path> inputs = cases.stream()
                .filter(number -> number < stored.size())
                .map(stored::get)
                .filter(one -> !one.hasAnswer())
                .map(StoredCase::inputFile)
                .toList();
        List<Path> answerFiles = folder.answersWithoutInput();
        if (inputs.isEmpty() || answerFiles.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new ToolException(problem.repository().show(folder.folder()) + ": there is no answer for "
                + folder.names(inputs) + ", and no input for " + folder.names(answerFiles)
                + "; give an input and its answer the same name, or remove the spare answer"));
    }

    private ToolException blame(Fault fault, Case test) {
        return fault.on("case " + test.name() + "; " + test.inputNote(problem, problem.repository()::show));
    }
}
