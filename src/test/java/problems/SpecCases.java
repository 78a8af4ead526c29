package problems;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import support.Untimed;
import workbench.judge.BruteForce;
import workbench.judge.Judge;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.process.Run;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.SpecRunner;
import workbench.stress.Findings;
import workbench.stress.Stress;

/** Runs a solution on its Spec's fixed cases, and then on seeded inputs. Maven is silent meanwhile, so the time is limited. */
final class SpecCases {
    private static final Duration TIME = Duration.ofSeconds(Long.getLong(Untimed.GENERATED_SECONDS, 20));

    /** The small seeded inputs find most mistakes, so slow fixed cases must leave them some time. */
    private static final Duration LEAST_SEEDED_TIME = TIME.dividedBy(5);

    private final Problem problem;
    private final Answers answers;
    private final BruteForce bruteForce;
    private final Referee referee;
    private final Stress stress;
    private final long startNanos = System.nanoTime();
    private long solutionNanos;
    private long ran;
    private boolean hasCheckedAny;
    private boolean hasCheckedAll = true;
    private boolean hadOnlyEmptyAnswers;
    private boolean wasCutShort;

    SpecCases(Submission submission, Answers answers, Scratch scratch) throws IOException {
        this.answers = answers;
        problem = submission.problem();
        bruteForce = Untimed.bruteForce(submission.solution(), answers, scratch);
        referee = Untimed.referee(submission, answers, bruteForce);
        stress = new Stress(submission, answers.spec(), bruteForce, referee, 1, System.out::println, scratch);
    }

    /** The judge numbers the stored cases first, and those have already run. */
    void run(int storedCount) throws IOException, InterruptedException {
        SpecRunner spec = answers.spec();
        Judge judge = new Judge(problem, spec, bruteForce, referee);
        List<Integer> all = judge.select(Optional.empty());
        for (int number : all.subList(storedCount, all.size())) {
            if (ran == 0 || nanosLeft() >= LEAST_SEEDED_TIME.toNanos()) {
                judge.judge(this::runSolution, spec.budgets.judging(), List.of(number), this::noteFixed);
            } else if (solutionNanos < TIME.toNanos() / 2) {
                // The brute force has used up the time, but it may still answer a small case at once.
                judge.judge(this::runSolution, spec.budgets.searching(), List.of(number), this::noteFixed);
            } else {
                wasCutShort = true;
            }
        }
        if (spec.hasGenerator()) {
            runSeeded(new SeededInputs(spec));
        }
        bruteForce.silence().ifPresent(System.out::println);
        if (wasCutShort) {
            System.out.printf(
                    "Problem %1$s: only %2$d generated inputs ran, because they stop after about %3$d seconds."
                            + " To check the time limit, run ./wb judge %1$s%n",
                    problem.id(), ran, TIME.toSeconds());
        }
    }

    boolean hasCheckedAny() {
        return hasCheckedAny;
    }

    /** Of the cases that ran. */
    boolean hasCheckedAll() {
        return hasCheckedAll;
    }

    String whyNoAnswers() {
        return hadOnlyEmptyAnswers
                ? "the brute force's answer was empty for every seeded input"
                : bruteForce.whyNoAnswers();
    }

    private Run runSolution(Result.Case test) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Run run = stress.run(test);
        solutionNanos += System.nanoTime() - start;
        return run;
    }

    private void noteFixed(Result result) {
        Untimed.assertPassed(referee, result);
        ran++;
        noteChecked(result.outcome().accepted());
    }

    private void runSeeded(SeededInputs inputs) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + Math.max(nanosLeft(), LEAST_SEEDED_TIME.toNanos());
        Findings findings = stress.search(inputs, done -> System.nanoTime() - deadline < 0 ? inputs.spent(done) : 1);
        findings.counterexample().ifPresent(found -> Untimed.assertPassed(referee, found));
        ran += findings.ran();
        wasCutShort |= System.nanoTime() - deadline >= 0 && inputs.spent(findings.cases()) < 1;
        hadOnlyEmptyAnswers = findings.hadOnlyEmptyAnswers();
        noteChecked(answers.canCheck() && !findings.ranNothing() && !hadOnlyEmptyAnswers);
    }

    private void noteChecked(boolean isChecked) {
        hasCheckedAny |= isChecked;
        hasCheckedAll &= isChecked;
    }

    private long nanosLeft() {
        return TIME.toNanos() - (System.nanoTime() - startNanos);
    }
}
