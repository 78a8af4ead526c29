package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.process.Cleanup;
import workbench.process.Program;

/** The command line. */
@Command(
        name = "workbench",
        description = "Bundles, judges, stress-tests and draws the solutions in a repository.",
        footer = {
            "",
            "Exit codes: 0 success, 1 a verdict against the solution, 2 a usage or tool error.",
            "This is no sandbox: solutions run with your own rights."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Workbench.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {BundleCommand.class, JudgeCommand.class, StressCommand.class, DrawCommand.class, NewCommand.class
        })
public final class Workbench {
    final PrintWriter out;
    final PrintWriter err;

    @Option(
            names = "--root",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The repository. By default, the one around the current folder.")
    private Path root = Path.of("");

    Workbench(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        // A Spec that formats a number must get the same digits everywhere.
        Locale.setDefault(Locale.ROOT);
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(new Workbench(out, err).execute(args));
    }

    int execute(String... args) {
        try {
            return new CommandLine(this)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler(
                            (e, unused) -> fail(new ToolException(e.getMessage() + "; see --help")))
                    .setExecutionExceptionHandler((e, command, unused) -> fail(e))
                    .execute(args);
        } catch (VirtualMachineError | LinkageError | AssertionError e) {
            return fail(e);
        }
    }

    Repository repository() {
        return Repository.around(root);
    }

    /** The problem that a command is about to compile. */
    Problem problem(String id) {
        requireCompiler();
        return repository().problem(id);
    }

    /** Call this before any class that needs the compiler is loaded. */
    static void requireCompiler() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new ToolException("the workbench needs a JDK, but the Java in " + System.getProperty("java.home")
                    + " has no compiler");
        }
    }

    /** A command that runs this workbench again on the same repository, quoted for a shell. */
    String command(String... args) {
        List<String> words = new ArrayList<>(List.of("java", "-jar", showFromHere(Program.WORKBENCH_CODE)));
        if (!root.toString().isEmpty()) {
            words.addAll(List.of("--root", root.toString()));
        }
        words.addAll(List.of(args));
        return words.stream()
                .map(word -> word.matches("[\\w./:=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** A path that works from the current folder, and is short if the file lies below it. */
    static String showFromHere(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file).toString();
    }

    /** Reports an error in one line. */
    int fail(Throwable error) {
        Cleanup.haltIfEnding();
        String message = describe(error).replaceAll("\\R", " ");
        // Java puts this character for each byte of a path that the locale cannot decode.
        boolean garbled = (message + System.getProperty("user.dir")).contains("\uFFFD");
        err.println("error: " + message
                + (garbled ? " (a path that is not ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8)" : ""));
        return Exit.ERROR;
    }

    private String describe(Throwable error) {
        if (error instanceof ToolException) {
            return error.getMessage();
        }
        if (error instanceof FileSystemException file) {
            String reason = file.getReason() == null ? file.getClass().getSimpleName() : file.getReason();
            return "cannot use " + file.getFile() + ": " + reason;
        }
        if (error instanceof IOException) {
            return String.valueOf(error.getMessage());
        }
        // Most likely from a problem's Spec, so point into the problem's own code.
        return error
                + Arrays.stream(error.getStackTrace())
                        .filter(frame -> frame.getClassName().matches("p\\d+\\..*"))
                        .findFirst()
                        .map(frame -> ", at " + frame)
                        .orElse("");
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"workbench " + Workbench.class.getPackage().getImplementationVersion()};
        }
    }
}
