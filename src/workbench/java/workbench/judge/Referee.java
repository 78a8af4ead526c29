package workbench.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import workbench.ToolException;
import workbench.judge.Result.Case;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Ending;
import workbench.process.Run;
import workbench.process.StackTrace;
import workbench.spec.Answers;
import workbench.spec.Fault;

/**
 * Decides between a solution and a brute force, for {@code judge}, {@code stress} and {@code mvn test}. It trusts the brute
 * force only as far as the stored cases allow. A call may throw a {@link Fault}.
 */
public final class Referee {
    private static final int SHOWN_LINES = 10;

    public final Submission submission;
    public final Answers answers;
    public final Settings settings;

    private final Grader grader;
    private final TrackRecord solution;
    private final TrackRecord bruteForce;
    private final Set<Answer.Kind> heard = EnumSet.noneOf(Answer.Kind.class);
    private boolean trustsSpacing = true;

    public Referee(Submission submission, Answers answers, Settings settings) {
        this.submission = submission;
        this.answers = answers;
        this.settings = settings;
        Problem problem = submission.solution().problem();
        grader = new Grader(settings, answers.spec().checker(), !answers.hasBruteForce());
        solution = new TrackRecord(problem, grader, this::runSolution);
        bruteForce = new TrackRecord(problem, grader, this::tryBruteForce);
    }

    /** In a fresh JVM, with the problem's limits. */
    public Run runSolution(Case test) throws IOException, InterruptedException {
        return submission.run(test.input(), settings.limits());
    }

    /** A stored case may be larger than the brute force was written for, so a crash there is no fault. */
    private Run tryBruteForce(Case test) throws IOException, InterruptedException {
        try {
            return answers.forJudging(test.input());
        } catch (Fault e) {
            return Run.failed(e.ending);
        }
    }

    public Answer answerForJudging(String input) throws IOException, InterruptedException {
        return hear(answers.hasBruteForce() ? answerOf(answers.forJudging(input)) : withoutBruteForce());
    }

    public Answer answerForSearching(String input) throws IOException, InterruptedException {
        return hear(answers.hasBruteForce() ? answerOf(answers.forSearching(input)) : withoutBruteForce());
    }

    private Answer hear(Answer answer) {
        heard.add(answer.kind());
        return answer;
    }

    private Answer withoutBruteForce() {
        return answers.canCheck()
                ? new Answer(Answer.Kind.LEFT_TO_THE_CHECKER, Optional.of(""))
                : Answer.none(Answer.Kind.NO_BRUTE_FORCE);
    }

    /** The input may be far larger than the brute force was written for, so a full stack is a lack of memory too. */
    private Answer answerOf(Run run) throws IOException, InterruptedException {
        Ending ending = bruteForce.excused(run).ending();
        if (ending.trace().filter(StackTrace::isOverflow).isPresent()) {
            return Answer.none(Answer.Kind.GAVE_UP);
        }
        return switch (ending.kind()) {
            case FINISHED ->
                run.output().isBlank()
                        ? Answer.none(Answer.Kind.SILENT)
                        : new Answer(Answer.Kind.GIVEN, Optional.of(run.output()));
            case OVER_TIME, OVER_MEMORY -> Answer.none(Answer.Kind.GAVE_UP);
            case CRASHED, OVER_OUTPUT -> throw answers.crash(ending);
        };
    }

    /** A run of the solution, as finished if each trace that it printed also came with a right answer. */
    public Run excused(Run run) throws IOException, InterruptedException {
        return solution.excused(run);
    }

    /** What {@link #judge} would say if the brute force is right. */
    public Outcome guess(Case test, Run run) {
        return withinTrust(test, grader.grade(test, run));
    }

    /** If the two programs differ, and the brute force gets a stored case wrong, this throws that error. */
    public Result judge(Case test, Run run) throws IOException, InterruptedException {
        Result result = solution.grade(test, run);
        Optional<ToolException> mistake = differsFromBruteForce(result) ? mistakeOfBruteForce() : Optional.empty();
        if (mistake.isPresent()) {
            throw mistake.get();
        }
        return new Result(test, result.run(), withinTrust(test, result.outcome()));
    }

    private Outcome withinTrust(Case test, Outcome outcome) {
        return outcome.verdict() == Verdict.PE && test.stored().isEmpty() && !trustsSpacing
                ? Outcome.ACCEPTED
                : outcome;
    }

    private boolean differsFromBruteForce(Result result) {
        Verdict verdict = result.outcome().verdict();
        return answers.hasBruteForce()
                && result.test().stored().isEmpty()
                && (verdict == Verdict.WA || verdict == Verdict.PE);
    }

    /** Tries the brute force on the shortest stored cases. Wrong spacing is no mistake, but it is not held against the solution. */
    public Optional<ToolException> mistakeOfBruteForce() throws IOException, InterruptedException {
        List<Result> tried = answers.hasBruteForce() ? bruteForce.answeredOfShortest() : List.of();
        trustsSpacing = tried.stream().noneMatch(result -> result.outcome().verdict() == Verdict.PE);
        return tried.stream().filter(this::isWrong).findFirst().map(this::blameBruteForce);
    }

    /** A checker may care for spacing, so the tokens are compared too. */
    private boolean isWrong(Result result) {
        String expected = result.test().expected().orElseThrow();
        return result.outcome().verdict() == Verdict.WA
                && Comparison.compare(expected, result.run().output(), settings.matching())
                                .verdict()
                        == Verdict.WA;
    }

    private ToolException blameBruteForce(Result wrong) {
        List<String> details = new ArrayList<>(
                quote("The stored answer:", wrong.test().expected().orElseThrow()));
        details.addAll(quote("The brute force's answer:", wrong.run().output()));
        details.add(howToDecline());
        return new ToolException(
                answers.shownPath() + ": the brute force is wrong on the stored case "
                        + wrong.test().name() + ", " + wrong.outcome().reason(),
                details);
    }

    private static List<String> quote(String heading, String text) {
        List<String> quoted = new ArrayList<>(List.of(heading));
        text.lines()
                .limit(SHOWN_LINES + 1)
                .forEach(line -> quoted.add("  " + (quoted.size() > SHOWN_LINES ? "..." : "%.200s".formatted(line))));
        return quoted;
    }

    /** What to add to a wrong answer on a generated input, where nothing tells which program is right. */
    public Optional<String> doubt(Result result) {
        if (!differsFromBruteForce(result)) {
            return Optional.empty();
        }
        return Optional.of(
                "The expected answer comes from the brute force in " + answers.shownPath() + ". " + howToDecline());
    }

    private String howToDecline() {
        return "To decline an input that is too large for it, return before it prints anything: if (n > 20) "
                + (answers.file().isPresent() ? "return;" : "return \"\";");
    }

    /** What to tell the user if the brute force printed nothing, and has answered no input at all. */
    public Optional<String> silence() {
        return heard.contains(Answer.Kind.SILENT) && !heard.contains(Answer.Kind.GIVEN)
                ? Optional.of(answers.shownPath() + ": the brute force printed nothing, so it has checked no case")
                : Optional.empty();
    }

    /** Call this only if inputs were generated, and no output could be checked. */
    public String whyNoAnswers() {
        return heard.stream().map(kind -> kind.description).collect(Collectors.joining(", or "));
    }
}
