package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import support.Untimed;
import workbench.Sandbox;
import workbench.judge.Result;
import workbench.judge.Submission;
import workbench.judge.Verdict;
import workbench.process.Ending;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.process.Scratch;
import workbench.worker.Worker;

class StressIT {
    private final List<String> advice = new ArrayList<>();
    private Sandbox sandbox;

    /** The answer to a number from 0 to 99 is the number. */
    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.source("p1/Spec.java", """
                package p1;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return choices.between(0, 99) + "\\n"; }
                    public String bruteForce(String input) { return input; }
                }""");
    }

    private Findings echo(String members) throws Exception {
        Path source =
                sandbox.write("Main.java", "import java.io.*; import java.util.*; class Main { " + members + " }");
        return Untimed.search(sandbox.problem(1), source, 30);
    }

    @Test
    void commonHabitsRaiseNoAlarmEvenInTheWorker() throws Exception {
        String members = """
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
                }""";
        try (Scratch scratch = Scratch.create()) {
            Worker worker = worker("import java.io.*; import java.util.*; class Main { " + members + " }", scratch);
            for (int n = 0; n < 12; n++) {
                assertThat(worker.run(n + "\n", Limits.GENEROUS.time(), true))
                        .returns(n + System.lineSeparator(), Run::output)
                        .returns(true, run -> run.ending().isFinished())
                        .as("only a fresh JVM is timed")
                        .returns(Duration.ZERO, Run::time);
            }
        }
    }

    @Test
    void aFreshJvmOverrulesTheWorker() throws Exception {
        Findings result = echo("""
                public static void main(String[] args) {
                    int n = new Scanner(System.in).nextInt();
                    boolean inWorker = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
                    System.out.println(inWorker ? -1 : n);
                }""");
        assertThat(result.cases()).isEqualTo(30);
        assertThat(result.counterexample()).isEmpty();
    }

    @Test
    void shrinksACrash() throws Exception {
        Result found = echo("""
                public static void main(String[] args) {
                    int n = new Scanner(System.in).nextInt();
                    System.out.println(n);
                    if (n >= 37) { System.exit(3); }
                }""").counterexample().orElseThrow();
        assertThat(found.test().input()).isEqualTo("37\n");
        assertThat(found.outcome().reason()).isEqualTo("exit code 3");
    }

    @Test
    void noticesAThreadThatCrashesBesideARightAnswer() throws Exception {
        Findings result = echo("""
                public static void main(String[] args) {
                    System.out.println(new Scanner(System.in).nextInt());
                    new Thread(() -> args[5].length()).start();
                }""");
        assertThat(result.counterexample()).isEmpty();
        assertThat(result.crash().orElseThrow().run().errors()).contains("ArrayIndexOutOfBounds");
    }

    @Test
    void anEndlessLoopCostsAWorkerAndNotTheRun() throws Exception {
        String text = """
                public class Main { public static void main(String[] args) throws Exception {
                    while (System.in.read() != '1') { Thread.sleep(1); }
                    System.out.print("done");
                } }""";
        try (Scratch scratch = Scratch.create()) {
            Worker worker = worker(text, scratch);
            assertThat(worker.run("0", Duration.ofMillis(50), false).ending().kind())
                    .isEqualTo(Ending.Kind.OVER_TIME);
            assertThat(worker.run("1", Limits.GENEROUS.time(), true).output()).isEqualTo("done");
        }
    }

    private Worker worker(String source, Scratch scratch) throws Exception {
        Submission submission = Untimed.submit(sandbox.problem(1), sandbox.write("Main.java", source), scratch);
        return new Worker(submission.bundle().classes(), submission.program(), advice::add, scratch);
    }

    /** The program prints whether it runs in the worker. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new FileOutputStream(FileDescriptor.out).write(text.getBytes());                                       | true
            new FileOutputStream("scratch").write('x'); System.out.print(text);                                    | true
            try (Writer out = new PrintWriter(new FileWriter(FileDescriptor.out))) { out.write(text); }            | false
            try (Writer out = new FileWriter(new FileOutputStream(FileDescriptor.out).getFD())) { out.write(text); } | false
            new FileOutputStream(FileDescriptor.out) {}.write(text.getBytes());                                    | false
            new FileOutputStream(FileDescriptor.out).getChannel().write(java.nio.ByteBuffer.wrap(text.getBytes())); | false
            """)
    void noWayOfPrintingLosesOutput(String printing, String inWorker) throws Exception {
        String text = """
                import java.io.*;
                class Main { public static void main(String[] args) throws Exception {
                    String text = "" + (Main.class.getClassLoader() != ClassLoader.getSystemClassLoader());
                    %s
                } }""".formatted(printing);
        try (Scratch scratch = Scratch.create()) {
            Worker worker = worker(text, scratch);
            for (int run = 0; run < 2; run++) {
                assertThat(worker.run("", Limits.GENEROUS.time(), true).output())
                        .isEqualTo(inWorker);
            }
        }
        assertThat(advice).hasSize(Boolean.parseBoolean(inWorker) ? 0 : 1);
    }

    /** From JDK 21 on, a copy between two file streams uses their channels. On Windows, a mapped file cannot be deleted. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.in.transferTo(System.out);",
                "System.in.transferTo(out);",
                "in.transferTo(out);",
                "try { in.transferTo(out); } catch (IOException e) {}",
                "in.getChannel().transferTo(0, 99, out.getChannel());",
                "var all = in.getChannel().map(READ_ONLY, 0, in.available()); while (all.hasRemaining()) out.write(all.get());"
            })
    void everyWayOfCopyingTheInputWorks(String copying) throws Exception {
        String text = """
                import java.io.*; import static java.nio.channels.FileChannel.MapMode.*;
                class Main { public static void main(String[] args) throws Exception {
                    var in = new FileInputStream(FileDescriptor.in);
                    var out = new FileOutputStream(FileDescriptor.out);
                    %s
                } }""".formatted(copying);
        try (Scratch scratch = Scratch.create()) {
            Worker worker = worker(text, scratch);
            for (String input : List.of("first", "second", "third")) {
                assertThat(worker.run(input, Limits.GENEROUS.time(), true))
                        .returns(input, Run::output)
                        .returns(true, run -> run.ending().isFinished());
            }
        }
    }

    @Test
    void theWorkerKeepsNoMoreThanTheOutputLimit() throws Exception {
        String text = """
                class Main { public static void main(String[] args) throws Exception {
                    new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[100 << 20]);
                } }""";
        try (Scratch scratch = Scratch.create()) {
            Worker worker = worker(text, scratch);
            Run run = worker.run("", Limits.GENEROUS.time(), true);
            assertThat(run.ending().kind()).isEqualTo(Ending.Kind.OVER_OUTPUT);
            assertThat(run.output().length()).isEqualTo(Limits.OUTPUT_BYTES);
        }
    }

    @Test
    void aShrunkCaseThatAFreshJvmPassesIsNotReported() throws Exception {
        Result found = echo("""
     public static void main(String[] args) {
         int n = new Scanner(System.in).nextInt();
         boolean inWorker = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
         System.out.println(n >= (inWorker ? 40 : 50) ? -1 : n);
     }""").counterexample().orElseThrow();
        assertThat(found.outcome().verdict()).isEqualTo(Verdict.WA);
        assertThat(Integer.parseInt(found.test().input().strip())).isGreaterThanOrEqualTo(50);
    }
}
