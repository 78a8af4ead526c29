package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import kit.Choices;
import kit.ProblemSpec;
import org.junit.jupiter.api.Test;
import support.Searches;
import workbench.compile.SourceFile;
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

    private static Stress.Result echo(String members) throws Exception {
        String text = "import java.io.*; import java.util.*; class Main { " + members + " }";
        return Searches.run(ECHO, SourceFile.anyName(Path.of("Main.java"), text), 30);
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
                }""");
        assertThat(result).isEqualTo(new Stress.Result(30, 0, Optional.empty()));
    }

    @Test
    void aFreshJvmOverrulesTheWorker() throws Exception {
        Stress.Result result = echo("""
                public static void main(String[] args) {
                    int n = new Scanner(System.in).nextInt();
                    boolean inWorker = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
                    System.out.println(inWorker && n == 0 ? -1 : n);
                }""");
        assertThat(result.falseAlarms()).isPositive();
        assertThat(result.counterexample()).isEmpty();
    }

    @Test
    void shrinksACrash() throws Exception {
        Stress.Counterexample found = echo("""
                public static void main(String[] args) {
                    int n = new Scanner(System.in).nextInt();
                    System.out.println(n);
                    if (n >= 37) { System.exit(3); }
                }""").counterexample().orElseThrow();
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
                Worker worker =
                        new Worker(Searches.submit(SourceFile.anyName(Path.of("Main.java"), text), scratch), scratch)) {
            assertThat(worker.run("0", Duration.ofMillis(50)).ending()).isEqualTo(Run.Ending.OVER_TIME);
            assertThat(worker.run("1", Limits.GENEROUS.time()).output()).isEqualTo("done");
        }
    }
}
