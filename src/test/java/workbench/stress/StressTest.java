package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import kit.Choices;
import kit.ProblemSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;
import support.Planted;
import workbench.compile.SourceFile;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.problem.Settings;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.process.Scratch;

class StressTest {
    /** The answer to a number from 0 to 99 is the number. */
    private static final ProblemSpec ECHO = new ProblemSpec() {
        @Override
        public String generate(Choices choices) {
            return choices.between(0, 99) + "\n";
        }

        @Override
        public String bruteForce(String input) {
            return input;
        }
    };

    private static Stress.Result search(ProblemSpec spec, SourceFile source, Limits limits, int cases)
            throws Exception {
        Settings settings = new Settings("", limits, OptionalDouble.empty(), 8);
        try (Scratch scratch = Scratch.create();
                Stress stress = new Stress(spec, settings, Submission.compile(source, 11, scratch), scratch)) {
            return stress.search(1, passed -> passed < cases);
        }
    }

    private static Stress.Result echo(String members, Limits limits) throws Exception {
        String text = "import java.io.*; import java.util.*; class Main { " + members + " }";
        return search(ECHO, SourceFile.submitted(Path.of("Main.java"), text), limits, 30);
    }

    @ParameterizedTest
    @CsvSource({
        "LAST_CELL, 3/1 1 1/1 1 1/1 1 0/",
        "BYTE_SUM, 4 8 0/",
        "BOUNDING_BOX, 3 4/xxx./xxxx/xxx./",
        "ERASING, 2 3/xxx/xxx/",
        "ONE_SQUARE, 1 1/x/"
    })
    void shrinksAPlantedMistake(Planted planted, String smallest) throws Exception {
        ProblemSpec spec = Checkout.spec(Checkout.problem(planted.id)).orElseThrow();
        Stress.Counterexample found = search(spec, SourceFile.of(planted.source()), Limits.GENEROUS, 2000)
                .counterexample()
                .orElseThrow();
        assertThat(found.outcome().verdict()).isEqualTo(Verdict.WA);
        assertThat(found.input().length()).as(found.input()).isLessThanOrEqualTo(smallest.length());
    }

    @Test
    void commonHabitsRaiseNoAlarmEvenInTheWorker() throws Exception {
        Stress.Result result = echo("""
                static int total;
                public static void main(String[] args) { new Thread(null, Main::solve, "deep", 1 << 28).start(); }
                static void solve() {
                    try (Scanner in = new Scanner(new FileInputStream(FileDescriptor.in))) {
                        Thread.sleep(6);
                        total += in.nextInt();
                        PrintStream out = total % 2 == 0 ? System.out : new PrintStream(new FileOutputStream(FileDescriptor.out));
                        out.println(total);
                        System.in.close();
                        System.err.close();
                        if (total % 3 == 0) { out.close(); return; }
                        if (total % 3 == 1) { System.exit(0); }
                        Runtime.getRuntime().halt(0);
                    } catch (Throwable t) {
                        System.out.println("no real exit gets here");
                    }
                }""", Limits.GENEROUS);
        assertThat(result).isEqualTo(new Stress.Result(30, 0, Optional.empty()));
    }

    @Test
    void aFreshJvmOverrulesTheWorker() throws Exception {
        Stress.Result result = echo("""
                public static void main(String[] args) {
                    int n = new Scanner(System.in).nextInt();
                    boolean inWorker = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
                    System.out.println(inWorker && n == 0 ? -1 : n);
                }""", Limits.GENEROUS);
        assertThat(result.falseAlarms()).isPositive();
        assertThat(result.counterexample()).isEmpty();
    }

    @Test
    void shrinksACrash() throws Exception {
        Stress.Counterexample found =
                echo("""
                public static void main(String[] args) {
                    int n = new Scanner(System.in).nextInt();
                    System.out.println(n);
                    if (n >= 37) { System.exit(3); }
                }""", Limits.GENEROUS).counterexample().orElseThrow();
        assertThat(found.input()).isEqualTo("37\n");
        assertThat(found.outcome().reason()).isEqualTo("exit code 3");
    }

    @Test
    void anEndlessLoopCostsAWorkerAndNotTheRun() throws Exception {
        String text = """
                public class Main { public static void main(String[] args) throws Exception {
                    while (System.in.read() != '1') { Thread.sleep(1); }
                    System.out.print("done");
                } }""";
        try (Scratch scratch = Scratch.create();
                Worker worker = new Worker(
                        Submission.compile(SourceFile.submitted(Path.of("Main.java"), text), 11, scratch), scratch)) {
            assertThat(worker.run("0", Duration.ofMillis(50)).ending()).isEqualTo(Run.Ending.OVER_TIME);
            assertThat(worker.run("1", Limits.GENEROUS.time()).output()).isEqualTo("done");
        }
    }
}
