package benchmark;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import support.Checkout;
import workbench.process.Program;

/** Times whole processes in interleaved rounds, checks every answer, and prints Markdown tables of medians. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
    private enum Table {
        SOLUTIONS,
        READERS,
        RUN,
        STRESS
    }

    @Option(names = "--rounds", description = "Rounds for each input.")
    int rounds = 31;

    @Option(names = "--java", paramLabel = "FILE", description = "The java launcher to race solutions and readers on.")
    Path java = Program.THIS_JAVA;

    @Option(
            names = "--bundle",
            paramLabel = "RELEASE",
            description = "Race the bundles, compiled for this Java release, under the judge's flags.")
    Optional<Integer> bundleRelease = Optional.empty();

    @Option(names = "--old", paramLabel = "DIR", description = "Also race the solutions in another build's classes.")
    Optional<Path> oldClasses = Optional.empty();

    @Parameters(paramLabel = "TABLE", description = "Some of solutions, readers, run and stress.")
    private List<Table> tables = List.of(Table.values());

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        for (Table table : tables) {
            switch (table) {
                case SOLUTIONS -> new SolutionSpeed(this).print();
                case READERS -> new ReaderSpeed(this).print();
                case RUN -> WorkbenchSpeed.printRun(rounds);
                case STRESS -> WorkbenchSpeed.printStress();
            }
            System.out.println();
        }
        return 0;
    }

    /** A class as Maven compiled it, with the JVM's default flags. */
    Program program(String mainClass) {
        Path target = Checkout.REPOSITORY.target();
        String classPath = target.resolve("classes")
                + (mainClass.startsWith("benchmark.") ? File.pathSeparator + target.resolve("test-classes") : "");
        return new Program(java, List.of(), classPath, mainClass);
    }

    static void row(String format, Object... cells) {
        System.out.println(String.format(Locale.ROOT, format, cells));
    }
}
