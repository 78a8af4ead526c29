package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Untimed;
import workbench.Sandbox;
import workbench.spec.TimeBudgets;

/** Searches with plain programs or half a Spec. The answer to a word is its length. */
class PlainProgramsIT {
    private static final String WORD = "\"a\".repeat(1 + %s.nextInt(30))";
    private static final String PRINT_LENGTH = "System.out.println(in.next().length());";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        solution(PRINT_LENGTH);
    }

    /** The body stands on line 3. */
    private static String program(String name, String body) {
        return """
                import java.util.*; class %s { static int runs;
                    public static void main(String[] args) { Scanner in = new Scanner(System.in);
                %s } }""".formatted(name, body);
    }

    private void solution(String body) throws IOException {
        sandbox.source("p1/Main.java", "package p1; " + program("Main", body));
    }

    private Path file(String name, String body) throws IOException {
        return sandbox.write(name + ".java", program("Main", body));
    }

    private Path generator(String random) throws IOException {
        return file("Gen", "System.out.println(" + WORD.formatted(random) + ");");
    }

    private void spec(String generate, String bruteForce) throws IOException {
        sandbox.source("p1/Spec.java", """
                package p1; import java.util.*;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return %s; }
                    public String bruteForce(String input) { %s }
                }""".formatted(generate, bruteForce));
    }

    @Test
    void twoProgramsNeedNoSpecAndKeepNoStateBetweenCases() throws IOException {
        Path brute = file("Brute", """
                System.out.println(in.next().length());
                System.setProperty("runs", "" + (Integer.getInteger("runs", 0) + 1));
                System.exit(runs++ + Integer.getInteger("runs") - 1);""");
        Path generator = generator("new Random(Integer.parseInt(args[0]))");
        assertThat(Cli.run(sandbox, "stress", 1, "--brute", brute, "--gen", generator, "--seed=1", "--cases=400")
                        .expect(Exit.SUCCESS))
                .isEqualTo("1: no counterexample in 400 cases (seed 1); 30 different inputs\n");
    }

    @Test
    void reportsTheShortestFailureOfAGeneratorThatIgnoresItsSeed() throws IOException {
        solution("System.out.println(Math.min(6, in.next().length()));");
        String report = Cli.run(
                        sandbox,
                        "stress",
                        1,
                        "--brute",
                        file("Brute", PRINT_LENGTH),
                        "--gen",
                        generator("new Random()"),
                        "--cases=999",
                        "--save")
                .expect(Exit.VERDICT);
        assertThat(report).contains("Input:\naaaaaaa\n", "Expected:\n7\n", "Saved: ");
        assertThat(sandbox.path("testdata/p1/stress-1.out")).hasContent("7");
        assertThat(Cli.repeat(sandbox, report).expect(Exit.VERDICT)).contains("Input:\naaaaaaa\n");
        solution(PRINT_LENGTH);
        assertThat(Cli.repeat(sandbox, report).expect(Exit.SUCCESS)).contains("no counterexample on ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --brute | in.nextInt();                               | Bad.java:3: the brute force threw java.util.InputMismatchException
            --brute | new Thread(() -> args[5].length()).start(); | Bad.java:3: the brute force threw java.lang.ArrayIndex
            --brute | System.exit(3);                             | Bad.java: the brute force exited with 3
            --brute | oops                                        | the brute force does not compile: Bad.java:3
            --brute | args = new String[Integer.MAX_VALUE];       | no case was checked
            --gen   | args[1].length();                           | Bad.java:3: the generator threw java.lang.ArrayIndex
            --gen   | runs++;                                     | the generator printed nothing, with the argument
            """)
    void aFaultIsItsOwnProgramsAndReplacesThatHalfOfTheSpec(String flag, String body, String message)
            throws IOException {
        spec("\"a\".repeat(choices.size(1, 9))", "return \"\" + input.strip().length();");
        Cli failed = Cli.run(sandbox, "stress", 1, flag, file("Bad", body));
        assertThat(failed.expect(Exit.ERROR)).isEmpty();
        assertThat(failed.err().lines().filter(line -> !line.startsWith(" ")))
                .singleElement()
                .asString()
                .startsWith("error: ")
                .contains(message);
        assertThat(failed.err().contains("(Bad.java:3)")).as("shows a trace").isEqualTo(message.contains("threw"));
    }

    private Path inFolder(String name, String body) throws IOException {
        return sandbox.source("p1/" + name + ".java", "package p1; " + program(name, body));
    }

    @Test
    void theProblemsFolderGivesEachPartThatNoFlagAndNoSpecGives() throws IOException {
        Path generator =
                inFolder("Gen", "System.out.println(" + WORD.formatted("new Random(Integer.parseInt(args[0]))") + ");");
        Path brute = inFolder("Brute", PRINT_LENGTH);
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=5").expect(Exit.SUCCESS))
                .contains("p1/Brute.java as the brute force", "p1/Gen.java as the generator", "no counterexample");
        assertThat(Cli.run(sandbox, "stress", 1, "--source", brute, "--cases=5").expect(Exit.ERROR))
                .contains("no answer was checked");
        solution("System.out.println(0);");
        for (Path open : List.of(brute, generator)) {
            assertThat(Cli.run(sandbox, "stress", open, "--cases=1").expect(Exit.VERDICT))
                    .contains("Actual:\n0\n", " stress 1 --input")
                    .doesNotContain("not the problem's Main");
        }
        solution(PRINT_LENGTH);
        assertThat(Cli.run(
                                sandbox,
                                "stress",
                                1,
                                "--input",
                                sandbox.write("in", "a"),
                                "--brute",
                                file("Wrong", "System.out.println(9);"))
                        .expect(Exit.VERDICT))
                .doesNotContain("Using");

        spec("\"a\".repeat(choices.size(1, 9))", "throw new UnsupportedOperationException();");
        solution("System.out.println(Math.min(6, in.next().length()));");
        String report = Cli.run(sandbox, "stress", 1, "--cases=50").expect(Exit.VERDICT);
        assertThat(report)
                .contains("Brute.java as the brute force", "Input:\naaaaaaa\n")
                .containsPattern("Using the Spec's generate as the generator, not .*p1/Gen.java");
        assertThat(Cli.repeat(sandbox, report).expect(Exit.VERDICT)).contains("Input:\naaaaaaa\n");

        spec("\"a\"", "return \"1\";");
        for (Cli command : List.of(Cli.run(sandbox, "stress", 1, "--cases=1"), Cli.run(sandbox, "judge", 1))) {
            assertThat(command.expect(Exit.SUCCESS))
                    .containsPattern("Using the Spec's bruteForce as the brute force, not .*p1/Brute.java")
                    .doesNotContain("Brute.java as");
        }
    }

    @Test
    void triesFiftyCasesHoweverLittleTimeThereIs() throws IOException {
        Duration wide = Untimed.BUDGETS.judging();
        TimeBudgets noTime = new TimeBudgets(wide, wide, wide, wide, Duration.ofNanos(1), wide);
        spec("\"a\".repeat(choices.size(1, 9))", "return \"\" + input.length();");
        assertThat(Cli.run(sandbox.repository, noTime, "stress", 1).expect(Exit.SUCCESS))
                .contains("in 50 cases");
    }

    @Test
    void aGeneratorThatAlwaysPrintsOneInputGivesNoVerdict() throws IOException {
        Cli.run(
                        sandbox,
                        "stress",
                        1,
                        "--brute",
                        file("Brute", PRINT_LENGTH),
                        "--gen",
                        generator("new Random(1)"),
                        "--cases=10")
                .expectError("all 10 cases had the same input, so the generator ignores its seed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --gen   | gen.py    | import random as r; print(r.randint(1, 9))
            --brute | brute.cpp | using namespace std; void main() { cout << 1; }
            """)
    void anotherLanguageGetsOneLine(String flag, String name, String code) throws IOException {
        Cli.run(sandbox, "stress", 1, flag, sandbox.write(name, code)).expectError(name + ": it must be a Java file\n");
    }

    @Test
    void aGeneratorAloneFindsCrashesAndPassesNothing() throws IOException {
        spec("\"a\".repeat(choices.size(1, 9))", "throw new UnsupportedOperationException();");
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=20").expect(Exit.ERROR))
                .contains("no crash or time-out in 20 cases", "no answer was checked");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.ERROR))
                .containsPattern("largest +-- .*has no brute force")
                .contains("1: UNCHECKED");
        solution("\"abcde\".substring(in.next().length());");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("largest +RE");
        String report = Cli.run(sandbox, "stress", 1, "--cases=10", "--save").expect(Exit.VERDICT);
        assertThat(report).contains("1: RE", "Input:\naaaaaa\n", "Not saved", "--cases 10");
        assertThat(Cli.repeat(sandbox, report).expect(Exit.VERDICT)).contains("Input:\naaaaaa\n");
    }

    @Test
    void aSpecThatNeverAsksChoicesGetsAWarningAndARepeatFromTheFile() throws IOException {
        spec(WORD.formatted("new Random(1)"), "return \"\" + input.length();");
        Cli same = Cli.run(sandbox, "stress", 1, "--cases=9");
        assertThat(same.expect(Exit.SUCCESS)).contains("9 cases", "; 1 different input\n");
        assertThat(same.err()).contains("warning: generate never asks choices");
        Cli.run(sandbox, "stress", 1, "--cases=10").expect(Exit.ERROR);

        spec(WORD.formatted("new Random()"), "return \"\" + input.length() % 30;");
        String report = Cli.run(sandbox, "stress", 1, "--cases=5000").expect(Exit.VERDICT);
        assertThat(report).contains("--input ");
        assertThat(Cli.repeat(sandbox, report).expect(Exit.VERDICT)).contains("on case 1, ", "a".repeat(30));
    }

    @Test
    void aFreshJvmOverrulesTheBruteForceToo() throws IOException {
        Path brute = file("Brute", """
                boolean inWorker = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
                System.out.println(inWorker ? -1 : in.next().length());""");
        assertThat(Cli.run(sandbox, "stress", 1, "--brute", brute, "--input", sandbox.write("in", "abc"))
                        .expect(Exit.SUCCESS))
                .contains("no counterexample");
    }

    @Test
    void aSlowWayOfPrintingGetsOneLineOfAdvice() throws IOException {
        String slow = """
                try (java.io.Writer out = new java.io.FileWriter(java.io.FileDescriptor.out)) {
                    out.write("" + in.next().length());
                } catch (java.io.IOException e) {}""";
        solution(slow);
        Cli run = Cli.run(
                sandbox, "stress", 1, "--brute", file("Brute", slow), "--gen", generator("new Random()"), "--cases=2");
        run.expect(Exit.SUCCESS);
        assertThat(run.err())
                .hasLineCount(2)
                .contains(
                        "warning: Brute.java prints through",
                        "warning: the solution prints through",
                        "write to System.out");
    }
}
