package support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import workbench.compile.Solution;
import workbench.judge.BruteForce;
import workbench.judge.Outcome;
import workbench.judge.Referee;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Scratch;
import workbench.spec.Answers;
import workbench.spec.Generator;
import workbench.spec.SpecRunner;
import workbench.spec.TimeBudgets;
import workbench.stress.Budget;
import workbench.stress.Findings;
import workbench.stress.GrowingInputs;
import workbench.stress.Stress;

/** Judging and searching with limits so wide that a busy machine changes nothing. */
public final class Untimed {
    /** The tests of these tests set this system property, so that an endless loop does not take them a minute. */
    public static final String SECONDS = "untimed.seconds";

    /** The same for the time that a problem's generated inputs get. */
    public static final String GENERATED_SECONDS = "untimed.generatedSeconds";

    public static final Limits LIMITS = Limits.ofTime(
            Duration.ofSeconds(Long.getLong(SECONDS, Limits.GENEROUS.time().toSeconds())));

    private static final Duration LONG = Limits.GENEROUS.time();

    public static final TimeBudgets BUDGETS = new TimeBudgets(LONG, LONG, LONG, LONG, LONG, LONG);

    private Untimed() {}

    public static Settings settings(Problem problem) {
        return withLimits(problem.settings(), LIMITS);
    }

    /** JVM flags that undo what the memory limit does to the heap and the stack. A heap that starts small is quicker. */
    public static List<String> room(Problem problem) {
        long limitMb = problem.settings().stated().memoryBytes() >> 20;
        return List.of("-Xms32m", problem.settings().roomyHeap(), limitMb > 512 ? "-Xss1024m" : "-Xss512m");
    }

    public static Settings withLimits(Settings own, Limits limits) {
        return new Settings(
                own.title(),
                own.link(),
                own.judge(),
                own.io(),
                own.stated(),
                limits,
                own.flags(),
                own.matching(),
                own.release(),
                own.solved(),
                own.mainChecksum());
    }

    /** Someone's own file, for a problem. */
    public static Submission submit(Problem problem, Path source, Scratch scratch) throws Exception {
        return Submission.of(Solution.of(problem, Optional.of(source)), scratch);
    }

    public static Findings search(Problem problem, Path source, int cases) throws Exception {
        try (Scratch scratch = Scratch.create()) {
            Submission submission = submit(problem, source, scratch);
            return search(answers(submission.solution(), BUDGETS, scratch), submission, cases, scratch);
        }
    }

    public static Answers answers(Solution solution, TimeBudgets budgets, Scratch scratch) throws IOException {
        return new Answers(
                solution,
                new SpecRunner(solution.problem(), budgets, scratch),
                Optional.empty(),
                System.out::println,
                scratch);
    }

    public static Findings search(Answers answers, Submission submission, int cases, Scratch scratch) throws Exception {
        BruteForce bruteForce = bruteForce(submission.solution(), answers, scratch);
        return new Stress(
                        submission,
                        answers.spec(),
                        bruteForce,
                        referee(submission, answers, bruteForce),
                        1,
                        System.out::println,
                        scratch)
                .search(new GrowingInputs(answers.spec()::generate, 1), Budget.ofCases(cases));
    }

    public static BruteForce bruteForce(Solution solution, Answers answers, Scratch scratch) {
        Generator generator = new Generator(solution, answers.spec(), Optional.empty(), System.out::println, scratch);
        return new BruteForce(solution.problem(), answers, generator);
    }

    public static Referee referee(Submission submission, Answers answers, BruteForce bruteForce) {
        Problem problem = submission.problem();
        return new Referee(problem, submission.within(LIMITS), answers, bruteForce, settings(problem));
    }

    public static void assertPassed(Referee referee, Result result) {
        assertThat(result.outcome().needsExplaining())
                .withFailMessage(() -> describe(result) + referee.doubt(result).orElse(""))
                .isFalse();
    }

    public static String describe(Result result) {
        Outcome outcome = result.outcome();
        return "%s: %s, %s, on%n%.2000s%n%.2000s"
                .formatted(
                        result.test().name(),
                        outcome.verdict(),
                        outcome.reason()
                                + outcome.checkerFault()
                                        .map(fault -> ": " + fault.getMessage())
                                        .orElse(""),
                        result.test().input(),
                        result.run().errors());
    }
}
