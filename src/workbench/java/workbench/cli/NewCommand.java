package workbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.Phrases;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.Visible;
import workbench.problem.Address;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.ProblemId;
import workbench.problem.TextFiles;
import workbench.problem.WrongEncoding;
import workbench.scaffold.FolderImport;
import workbench.scaffold.Scaffold;

@Command(name = "new", description = "Creates the files of a new problem.")
final class NewCommand implements Callable<Integer> {
    private static final String KOREAN = "MS949";

    @ParentCommand
    private Workbench workbench;

    @Parameters(
            arity = "0..1",
            paramLabel = "ID|ADDRESS",
            description = "A number, a name, or the address of the problem's page.")
    private String id;

    @Option(names = "--title", paramLabel = "TEXT", description = "The problem's title.")
    private String title = "";

    @Option(
            names = "--from",
            paramLabel = "FILE|DIR",
            description = "Copy this solution in as the Main. Without an ID, copy every solution below this folder.")
    private Optional<Path> from = Optional.empty();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of the files that --from copies, such as MS949. By default, UTF-8.")
    private Optional<String> encoding = Optional.empty();

    @Override
    public Integer call() throws IOException {
        if (encoding.isPresent() && from.isEmpty()) {
            throw new ToolException("--encoding needs --from");
        }
        if (title.contains("\uFFFD")) {
            throw new ToolException(
                    "Java could not read the title; use a UTF-8 locale, or set the title in problem.properties");
        }
        if (from.filter(Files::isDirectory).isPresent()) {
            return adoptFolder(from.get());
        } else if (id == null) {
            throw new ToolException(from.filter(Files::notExists)
                    .map(path -> path + ": no such file or folder")
                    .orElse("new needs an ID or an address, or --from with a folder"));
        }
        Optional<Address> address = address();
        List<Problem> same = isAddress() ? workbench.repository().linkedTo(address.orElseThrow()) : List.of();
        if (!same.isEmpty()) {
            throw new ToolException("problem " + same.get(0).id() + " already has that link");
        }
        Problem problem =
                new Problem(workbench.repository(), address.map(Address::id).orElseGet(() -> ProblemId.of(id)));
        Scaffold scaffold = new Scaffold(
                problem, address.map(page -> page.settings(title)).orElse(Map.of(Key.TITLE, title.strip())));
        if (from.isPresent()) {
            Workbench.requireJdk();
            try {
                scaffold.adopt(from.get(), charset());
            } catch (WrongEncoding e) {
                int exitCode = workbench.fail(new ToolException(e.finding()));
                adviseKorean(workbench.err);
                return exitCode;
            } catch (CompileException e) {
                workbench.err.println(workbench.compileError(problem, e));
                return Exit.VERDICT;
            }
        }
        for (Path file : scaffold.create(List.of())) {
            workbench.out.println("Created " + Workbench.showFromHere(file));
        }
        scaffold.remark().ifPresent(remark -> workbench.out.println("Adopted " + from.orElseThrow() + ": " + remark));
        String name = problem.id().text();
        workbench.out.println();
        workbench.out.println("Next:");
        workbench.out.println("  1. Set the limits" + (address.isEmpty() ? " and the judge" : "")
                + " in problem.properties; add sample-1.in and sample-1.out beside it.");
        workbench.out.println((from.isPresent() ? "  2. Try it: " : "  2. Write Main.java, and try it: ")
                + workbench.command(problem.repository(), "run", name));
        workbench.out.println(
                "  3. Judge it, and get the file to submit: " + workbench.command(problem.repository(), "judge", name));
        return Exit.SUCCESS;
    }

    private int adoptFolder(Path folder) throws IOException {
        if (id != null || !title.isEmpty()) {
            throw new ToolException("--from with a folder takes no ID and no title: both come from each file's path");
        }
        Workbench.requireJdk();
        List<FolderImport.Fate> fates = Collections.synchronizedList(new ArrayList<>());
        FolderImport solutions = new FolderImport(workbench.repository(), folder, charset());
        List<Path> files = solutions.javaFiles();
        if (files.isEmpty()) {
            throw new ToolException("there is no .java file below " + folder);
        }
        try (Progress progress = new Progress(workbench)) {
            solutions.adoptAll(files, fate -> {
                fates.add(fate);
                progress.show(fates.size() + " of " + files.size() + " files");
            });
        } finally {
            fates.sort(Comparator.comparing(FolderImport.Fate::file));
            fates.stream().filter(fate -> !fate.remark().isEmpty()).forEach(this::print);
            printUnsure(solutions.takenByNumberAlone(fates));
            if (solutions.metWrongEncoding()) {
                adviseKorean(workbench.out);
            }
            long adopted = fates.stream().filter(FolderImport.Fate::isAdopted).count();
            workbench.out.println(adopted + " adopted, " + (fates.size() - adopted) + " skipped");
        }
        return Exit.SUCCESS;
    }

    private void printUnsure(List<Path> files) {
        if (!files.isEmpty()) {
            workbench.out.println(files.size() + (files.size() == 1 ? " file was" : " files were")
                    + " taken for Baekjoon's by the number alone, because the path names no judge: "
                    + Visible.text(Phrases.firstFew(
                            files.stream().map(Workbench::showFromHere).toList())));
        }
    }

    /** To Java, the usual names of code page 949 mean IBM's charset, which reads a backslash as a won sign. */
    private Charset charset() {
        try {
            return encoding.map(name -> Charset.forName(name.matches("(?i)(cp)?949") ? KOREAN : name))
                    .orElse(StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new ToolException(
                    "Java knows no encoding '" + encoding.orElseThrow() + "'; Korean Windows uses " + KOREAN, e);
        }
    }

    /** Prints this command again with the likely encoding, unless the user has chosen one. */
    private void adviseKorean(PrintWriter out) {
        if (encoding.isEmpty()) {
            List<String> words = new ArrayList<>(Stream.ofNullable(id).toList());
            if (!title.isEmpty()) {
                words.add("--title=" + title);
            }
            out.println("If the files that are not UTF-8 come from Korean Windows, run: "
                    + adoptCommand(words, from.orElseThrow().toString(), Optional.of(KOREAN)));
        }
    }

    private String adoptCommand(List<String> firstWords, String path, Optional<String> charsetName) {
        List<String> words = new ArrayList<>(List.of("new"));
        words.addAll(firstWords);
        words.addAll(List.of("--from", Shell.path(path)));
        charsetName.ifPresent(name -> words.addAll(List.of("--encoding", name)));
        return workbench.command(workbench.repository(), words.toArray(String[]::new));
    }

    private void print(FolderImport.Fate fate) {
        String file = Workbench.showFromHere(fate.file());
        String byHand = fate.likelyId()
                .map(likely -> ". To adopt it by hand: " + adoptCommand(List.of(likely), file, encodingOf(fate.file())))
                .orElse("");
        // The extension's spaces stay as they are, so that a path can be copied.
        ((fate.isAdopted() ? "Adopted " : "Skipped ") + file + ": " + fate.remark() + byHand)
                .lines()
                .forEach(line -> workbench.out.println(Visible.text(line).replace("<U+2005>", "\u2005")));
    }

    /** A folder may hold both encodings, and the chosen encoding would garble a file in UTF-8. */
    private Optional<String> encodingOf(Path file) {
        try {
            TextFiles.read(file);
            return Optional.empty();
        } catch (ToolException e) {
            return encoding;
        }
    }

    private boolean isAddress() {
        return id.matches("(?s)(\\w+://|[\\w-]+\\.\\w).*/.*");
    }

    /** The problem's page, unless only a name was given. */
    private Optional<Address> address() {
        if (!isAddress()) {
            return Optional.of(ProblemId.of(id)).filter(ProblemId::isNumber).map(Address::ofNumber);
        }
        return Optional.of(Address.parse(id)
                .filter(Address::isKnownForm)
                .orElseThrow(() -> new ToolException("'" + id
                        + "' is not a problem address that new knows; give the problem a name, or use listen")));
    }
}
