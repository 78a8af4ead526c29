package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.problem.Address;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.ProblemId;
import workbench.scaffold.Scaffold;

@Command(name = "new", description = "Creates the files of a new problem.")
final class NewCommand implements Callable<Integer> {
    @ParentCommand
    private Workbench workbench;

    @Parameters(paramLabel = "ID|ADDRESS", description = "A number, a name, or the address of the problem's page.")
    private String id;

    @Option(names = "--title", paramLabel = "TEXT", description = "The problem's title.")
    private String title = "";

    @Option(names = "--from", paramLabel = "FILE", description = "Adopt a copy of this solution as the Main.")
    private Optional<Path> from = Optional.empty();

    @Override
    public Integer call() throws IOException {
        if (title.contains("\uFFFD")) {
            throw new ToolException(
                    "the title was garbled on its way to Java; use a UTF-8 locale, or set it in problem.properties");
        }
        Optional<Address> address = address();
        Problem problem =
                new Problem(workbench.repository(), address.map(Address::id).orElseGet(() -> ProblemId.of(id)));
        Map<Key, String> settings = new EnumMap<>(Map.of(Key.TITLE, title.strip()));
        address.ifPresent(page -> settings.putAll(Map.of(Key.LINK, page.link(), Key.JUDGE, page.judge())));
        Scaffold scaffold = new Scaffold(problem, settings);
        if (from.isPresent()) {
            Workbench.requireJdk();
            try {
                scaffold.adopt(from.get());
            } catch (CompileException e) {
                workbench.err.println(workbench.compileError(problem, e));
                return Exit.VERDICT;
            }
        }
        for (Path file : scaffold.create()) {
            workbench.out.println("Created " + Workbench.showFromHere(file));
        }
        String name = problem.id().text();
        workbench.out.println();
        workbench.out.println("Next:");
        workbench.out.println("  1. Set the limits" + (address.isEmpty() ? " and the judge" : "")
                + " in problem.properties; add sample-1.in and sample-1.out beside it.");
        workbench.out.println("  2. Write Main.java, and try it: " + workbench.command(problem, "run", name));
        workbench.out.println(
                "  3. Judge it, and get the file to submit: " + workbench.command(problem, "judge", name));
        return Exit.SUCCESS;
    }

    /** The problem's page, unless only a name was given. */
    private Optional<Address> address() {
        if (!id.matches("(?s)(\\w+://|[\\w-]+\\.\\w).*/.*")) {
            return Optional.of(ProblemId.of(id)).filter(ProblemId::isNumber).map(Address::ofNumber);
        }
        return Optional.of(Address.parse(id)
                .filter(Address::isKnownForm)
                .orElseThrow(() -> new ToolException("'" + id + "' is no problem's address at Baekjoon, AtCoder,"
                        + " Codeforces or Jungol; give the problem a name, or use listen")));
    }
}
