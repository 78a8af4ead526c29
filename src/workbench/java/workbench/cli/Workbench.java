package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import workbench.Disk;
import workbench.Phrases;
import workbench.ToolException;
import workbench.bundle.Bundler;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.judge.SubmitFile;
import workbench.judge.Verdict;
import workbench.judge.Visible;
import workbench.problem.ByteOrderMarks;
import workbench.problem.FileTree;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.TopLevelClasses;
import workbench.process.Cleanup;
import workbench.spec.Helper;
import workbench.spec.TimeBudgets;

/** The command line. */
@Command(
        name = "workbench",
        description = "Runs, judges, bundles, stress-tests and draws the solutions in a repository.",
        footer = {
            "",
            "Exit codes: 0 for success, 1 if the solution failed, 2 for any other error.",
            "The workbench is not a sandbox. Solutions run with your own rights."
        },
        mixinStandardHelpOptions = true,
        version = "workbench ${sys:workbench.version}",
        scope = ScopeType.INHERIT,
        subcommands = {
            ListenCommand.class,
            NewCommand.class,
            RunCommand.class,
            JudgeCommand.class,
            BundleCommand.class,
            StressCommand.class,
            DrawCommand.class
        })
public final class Workbench {
    final Terminal terminal;
    final TimeBudgets budgets;
    final PrintWriter out;
    final PrintWriter err;
    private final Set<String> warned = new HashSet<>();

    @Option(
            names = "--root",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The repository to use. By default, the repository that holds the current folder.")
    private Path root = Path.of("");

    Workbench(Terminal terminal, TimeBudgets budgets) {
        this.terminal = terminal;
        this.budgets = budgets;
        out = terminal.out().text;
        err = terminal.err().text;
    }

    public static void main(String[] args) throws IOException {
        if (Launch.isOutOfDate()) {
            System.exit(Launch.OUT_OF_DATE);
        }
        // Numbers in messages have the same digits everywhere.
        Locale.setDefault(Locale.ROOT);
        System.setProperty(
                "workbench.version", "" + Workbench.class.getPackage().getImplementationVersion());
        System.exit(new Workbench(Terminal.ofThisProcess(), TimeBudgets.USUAL).execute(args));
    }

    int execute(String... args) {
        try {
            int exitCode = new CommandLine(this)
                    .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.ansi()))
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler(
                            (e, unused) -> fail(new ToolException(e.getMessage() + "; see --help")))
                    .setExecutionExceptionHandler((e, command, unused) -> fail(e))
                    .execute(args);
            return terminal.out()
                    .loss()
                    .map(cause -> fail(new ToolException("cannot write to standard output: " + cause)))
                    .orElse(exitCode);
        } catch (VirtualMachineError | LinkageError | AssertionError e) {
            return fail(e);
        }
    }

    Repository repository() {
        return Repository.around(root)
                .or(() -> root.toString().isEmpty() ? Launch.home() : Optional.empty())
                .orElseThrow(() -> new ToolException("no src/main/java and testdata at or above "
                        + root.toAbsolutePath().normalize() + "; name the repository with --root"));
    }

    /** Call this before any class that needs the compiler is loaded. */
    static void requireJdk() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new ToolException("the workbench needs a JDK, but the Java in " + System.getProperty("java.home")
                    + " has no compiler");
        }
    }

    /** A command that runs this workbench again on a repository, quoted for a shell. */
    String command(Repository repository, String... args) {
        List<String> words = new ArrayList<>(Launch.words());
        if (!root.toString().isEmpty()
                || !Repository.around(root).or(Launch::home).equals(Optional.of(repository))) {
            words.addAll(List.of("--root", Shell.path(repository.root())));
        }
        words.addAll(List.of(args));
        return Shell.command(words);
    }

    void warn(String warning) {
        err.println("warning: " + warning);
    }

    void warn(Problem problem) throws IOException {
        problem.warnings().stream().map(Visible::text).forEach(err::println);
    }

    /** The workbench may work while Maven would stop, so every command that compiles a problem calls this. */
    void warnIfMavenWouldStop(Problem problem) throws IOException {
        warnOnce(TopLevelClasses.of(problem).warnings());
        warnOfMarks(problem, FileTree.readableFilesBelow(problem.sourceFolder()));
    }

    /** Also warns of what the judge's form may refuse, and of helpers that only the compiler has found. */
    Bundler.Bundle bundle(Solution solution) throws IOException, CompileException {
        Bundler.Bundle bundle = Bundler.bundle(solution);
        warnOfMarks(solution.problem(), bundle.sources());
        List<String> arrows = bundle.refusedArrows().stream()
                .map(place -> Visible.text(place.show(solution.problem().repository())))
                .toList();
        if (!arrows.isEmpty()) {
            warn(Phrases.firstFew(arrows) + ": the judge's form is reported to refuse the text -->, even in a comment;"
                    + " write t-- > 0 for t-->0");
        }
        return bundle;
    }

    private void warnOfMarks(Problem problem, List<Path> sources) {
        warnOnce(ByteOrderMarks.warnings(problem.repository(), sources));
    }

    private void warnOnce(List<String> warnings) {
        warnings.stream().filter(warned::add).map(Visible::text).forEach(err::println);
    }

    /** Names a solution that is not the problem's Main, so that nobody takes it for the Main. */
    Optional<String> mention(String start, Solution solution) {
        return solution.isMain()
                ? Optional.empty()
                : Optional.of(start + " " + showFromHere(solution.file().path()) + ", not the problem's Main.");
    }

    /** Names a helper that the user has not chosen with a flag, unless it is the Spec's and there is no other. */
    void sayUsing(Helper helper) {
        String role = " as " + helper.names.role();
        helper.file().ifPresent(file -> out.println("Using " + showFromHere(file) + role + "."));
        helper.unusedFile()
                .ifPresent(file -> out.println(
                        "Using the Spec's " + helper.names.method() + role + ", not " + showFromHere(file) + "."));
    }

    /** For a command whose main job is not to write that file, so a failure is only a warning. */
    SubmitFile submitFile(Problem problem) {
        return new SubmitFile(problem, e -> warn("the file to submit is not up to date: " + describe(e)));
    }

    /** In colour on a terminal. */
    String paint(Verdict verdict) {
        String colour = switch (verdict) {
            case AC -> "green";
            case UNCHECKED -> "yellow";
            default -> "red";
        };
        return terminal.ansi().string("@|bold," + colour + " " + verdict + "|@");
    }

    String compileError(Problem problem, CompileException error) {
        return problem.id() + ": " + paint(Verdict.CE) + ", "
                + error.describe(problem.repository()).replace("\n", System.lineSeparator() + "  ");
    }

    /** A path that works from the current folder, and is short if the file lies below it. */
    static String showFromHere(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file).toString();
    }

    /** Reports an error in one line, and then any stack trace of the user's program that caused it. */
    int fail(Throwable error) {
        Cleanup.haltIfEnding();
        String message = Visible.text(describe(error).replaceAll("\\R", "; "));
        // Java puts this character for each byte of a path that the locale cannot decode.
        boolean garbled = (message + System.getProperty("user.dir")).contains("\uFFFD");
        err.println("error: " + message
                + (garbled ? " (a path that is not ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8)" : ""));
        if (error instanceof ToolException explained) {
            Excerpt.ofTrace(explained.trace()).forEach(line -> err.println("  " + line));
        }
        return Exit.ERROR;
    }

    static String describe(Throwable error) {
        if (error instanceof IOException failure) {
            return Disk.describe(failure);
        }
        return error instanceof ToolException ? error.getMessage() : error.toString();
    }
}
