package workbench.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbench.Disk;
import workbench.compile.CompileException;
import workbench.compile.Executable;
import workbench.judge.Visible;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.TextFiles;
import workbench.process.Cleanup;
import workbench.process.Dialogue;
import workbench.process.Jvm;
import workbench.process.Program;
import workbench.process.Scratch;
import workbench.process.Witness;

@Command(
        name = "run",
        description = "Runs a solution on one input. It checks no answer and has no time or memory limit.")
final class RunCommand extends ProblemCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = "A file. By default, standard input.")
    private Optional<Path> input = Optional.empty();

    @Mixin
    private SourceOption source;

    @Option(names = "--debug", description = "Turn assertions on, and leave ONLINE_JUDGE unset.")
    private boolean debug;

    @Option(
            names = "--interactor",
            paramLabel = "FILE",
            description = "Connect the solution to this Java program. The program gets INPUT's path as its argument.")
    private Optional<Path> interactor = Optional.empty();

    @Override
    int run(Problem problem) throws IOException, InterruptedException, CompileException {
        try (Scratch scratch = Scratch.create()) {
            Optional<Path> file = input.isEmpty() ? input : Optional.of(asStored(input.get(), scratch));
            Settings settings = problem.settings();
            List<String> flags = new ArrayList<>(settings.flags());
            flags.addAll(List.of(settings.roomyHeap(), Witness.NO_HEAP_FIGURE));
            if (debug) {
                flags.removeAll(settings.marks());
                flags.add("-ea");
            }
            Program solution = Executable.of(target.solution(source.file)).program(flags, scratch);
            if (interactor.isEmpty()) {
                return runAlone(solution, file);
            }
            Executable other = Executable.ofHelper(problem, interactor.get(), "the interactor");
            return runDialogue(solution, other.program(flags, scratch), file);
        }
    }

    private int runAlone(Program solution, Optional<Path> file) throws IOException, InterruptedException {
        ProcessBuilder builder = solution.printingIn(workbench.terminal.out().charset, workbench.terminal.err().charset)
                .builder()
                .inheritIO();
        file.ifPresent(path -> builder.redirectInput(path.toFile()));
        try (Jvm jvm = Jvm.start(builder)) {
            jvm.process().waitFor();
            Cleanup.haltIfEnding();
            return jvm.ending().isFinished() ? Exit.SUCCESS : Exit.VERDICT;
        }
    }

    private int runDialogue(Program solution, Program other, Optional<Path> file)
            throws IOException, InterruptedException {
        String[] arguments = file.stream().map(Path::toString).toArray(String[]::new);
        Dialogue dialogue = new Dialogue(line -> workbench.err.println(Visible.text(line)));
        List<String> faults = dialogue.hold(solution.builder(), other.builder(arguments));
        faults.forEach(workbench.err::println);
        return faults.isEmpty() ? Exit.SUCCESS : Exit.VERDICT;
    }

    /** The solution gets the text of a stored case, so a pipe or a file with a byte order mark is copied first. */
    private static Path asStored(Path file, Scratch scratch) throws IOException {
        byte[] text = TextFiles.readCase(file).getBytes(StandardCharsets.UTF_8);
        if (Files.isRegularFile(file) && Files.size(file) == text.length) {
            return file;
        }
        Path copy = scratch.resolve("input");
        // An interactor gets this path as its argument.
        if (!Program.canBeArgument(copy.toString())) {
            Path here = Path.of("").toAbsolutePath();
            copy = here.relativize(scratch.annexIn(here).resolve("input"));
        }
        return Disk.write(copy, text);
    }
}
