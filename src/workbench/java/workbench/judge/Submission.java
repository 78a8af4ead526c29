package workbench.judge;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbench.bundle.Bundler;
import workbench.bundle.Bundler.Bundle;
import workbench.compile.CompileException;
import workbench.compile.Executable;
import workbench.compile.Place;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.process.Ending;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;
import workbench.process.StackTrace;

/** A solution's bundle, ready to run as the judge would run it. */
public record Submission(Bundle bundle, Program program) {
    /** The JDK's own frames have a module, and so a slash. */
    private static final Pattern BUNDLE_FRAME = Pattern.compile("(\tat [^\\s/(]++\\()Main\\.java:(\\d{1,9})\\)");

    /** This stack has room for a few hundred thousand calls, and an endless recursion fills it quickly. */
    public static final int SMALL_STACK_MB = 32;

    private static final Limits PROBE_LIMITS = Limits.ofTime(Duration.ofSeconds(3));

    public static Submission of(Solution solution, Scratch scratch) throws IOException, CompileException {
        return of(Bundler.bundle(solution), scratch);
    }

    public static Submission of(Bundle bundle, Scratch scratch) throws IOException {
        List<String> flags = bundle.solution().problem().settings().flags();
        return new Submission(bundle, new Executable(bundle.classes(), "Main").program(flags, scratch));
    }

    public Solution solution() {
        return bundle.solution();
    }

    public Problem problem() {
        return solution().problem();
    }

    public Judge.Trial within(Limits limits) {
        return test -> run(test.input(), limits);
    }

    /** After a lack of memory, the input runs again if a flag that the workbench chose may be the cause. */
    public Run run(String input, Limits limits) throws IOException, InterruptedException {
        Run first = Runner.run(program, input, limits);
        Settings settings = problem().settings();
        Run last = first;
        if (lacksMemory(first)
                && !tookTooMuch(first)
                && !settings.otherCollector().isEmpty()) {
            last = again(settings.otherCollector(), Run.Remedy.G1, input, limits);
        }
        if (lacksMemory(last)) {
            // Garbage may have piled up, or the heap may have had too little room for old data.
            for (List<String> heap : settings.tightHeaps()) {
                last = again(heap, Run.Remedy.TIGHT_HEAP, input, limits);
                if (!tookTooMuch(last)) {
                    break;
                }
            }
        }
        // A nearly full heap makes a run very slow before the run fails, so a time-out there still means MLE.
        return lacksMemory(last) || last.ending().kind() == Ending.Kind.OVER_TIME ? first : last;
    }

    private static boolean lacksMemory(Run run) {
        return run.ending().kind() == Ending.Kind.OVER_MEMORY;
    }

    /** The process has passed the limit. The other lack of memory is an {@link OutOfMemoryError}. */
    private static boolean tookTooMuch(Run run) {
        return lacksMemory(run) && run.ending().sign() == Ending.Sign.LIMIT;
    }

    private Run again(List<String> flags, Run.Remedy remedy, String input, Limits limits)
            throws IOException, InterruptedException {
        return Runner.run(withFlags(flags).program, input, limits).markedWith(remedy);
    }

    /** What to tell the user if only a later run had enough memory, and its flags differ from the judge's own. */
    public Optional<String> caveat(Run run) {
        Optional<String> cause = switch (run.remedy()) {
            case NONE -> Optional.empty();
            case G1 -> Optional.of("the solution fits its heap with G1, but not with the serial collector.");
            case TIGHT_HEAP ->
                problem().settings().site().setsHeap()
                        ? Optional.of("the solution fits the memory limit only if its garbage is collected in time.")
                        : Optional.empty();
        };
        return cause.map("The verdict depends on the judge's garbage collector, which is not known: "::concat);
    }

    /** A later flag overrides an earlier flag. */
    public Submission withFlags(List<String> flags) {
        return new Submission(bundle, program.withFlags(flags));
    }

    /** Makes the stack traces in a text name the user's own files and lines, and not the bundle's. */
    public String inOwnFiles(String errors) {
        List<Place> origins = bundle.origins();
        return BUNDLE_FRAME.matcher(errors).replaceAll(frame -> {
            int line = Integer.parseInt(frame.group(2));
            return Matcher.quoteReplacement(
                    line < 1 || line > origins.size()
                            ? frame.group()
                            : frame.group(1)
                                    + origins.get(line - 1).show(problem().repository()) + ")");
        });
    }

    /** The exception of a run's ending, in the user's own files. */
    public Optional<StackTrace> stackTrace(Run run) {
        return run.ending().trace().map(trace -> trace.map(this::inOwnFiles));
    }

    /** How the paths of the solution's own files begin in a stack trace. */
    public String ownPath() {
        return solution().isMain()
                ? problem().repository().show(problem().sourceFolder()) + File.separator
                : problem().repository().show(solution().file().path()) + ":";
    }

    /** ", at FILE:LINE" for the first frame in the solution's own files, or "" if there is none. */
    public String at(StackTrace trace) {
        return trace.ownPlace(ownPath()).map(place -> ", at " + place).orElse("");
    }

    /**
     * On the judge's large stack, an endless recursion runs out of time or memory before it overflows. This runs the
     * input again on a smaller one, to see if that is what happened.
     */
    public Optional<StackTrace> overflowOnSmallStack(String input) throws IOException, InterruptedException {
        return stackTrace(Runner.run(program.withFlags("-Xss" + SMALL_STACK_MB + "m"), input, PROBE_LIMITS))
                .filter(StackTrace::isOverflow);
    }
}
