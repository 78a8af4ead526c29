package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.MvnTest;
import workbench.Sandbox;

/** A program that reads until an exception, and prints its trace. It divides 60 by each number. */
@Timeout(300)
class HarmlessTraceIT {
    private static final String DIVIDE = "System.out.println(60 / n);";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60");
        sandbox.sample("2 3", "30 20");
        program("Main", DIVIDE);
    }

    /** The step stands on line 7. */
    private void program(String name, String step) throws IOException {
        sandbox.source("p1/" + name + ".java", """
                package p1;
                class %s {
                    static java.util.Scanner in = new java.util.Scanner(System.in);
                    static int read() { return in.nextInt(); }
                    public static void main(String[] args) { try { while (true) {
                        int n = read();
                        %s
                    } } catch (Exception e) { e.printStackTrace(); } }
                }""".formatted(name, step));
    }

    private void generator() throws IOException {
        sandbox.specWithGenerator("\"5 \" + choices.size(1, 9)");
    }

    @Test
    void theTraceOfASampleIsNoCrashOnACaseWithNoAnswer() throws Exception {
        Path mine = sandbox.write("testdata/p1/mine.in", "4\r\n5\r\n\r\n");
        generator();

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("mine +-- ")
                .containsPattern("largest +-- ")
                .contains("1: AC", "Submit");
        assertThat(Cli.run(sandbox, "stress", 1, "--input", mine).out()).contains("no crash");
        assertThat(MvnTest.run(sandbox)).contains("1 passed, 0 failed");
    }

    @Test
    void debugTextWithNoLineBreakChangesNothing() throws Exception {
        sandbox.write("testdata/p1/mine.in", "4 5");
        program("Main", "System.err.print(n);" + DIVIDE);

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("1: AC", "Submit");
        assertThat(MvnTest.run(sandbox)).contains("1 passed, 0 failed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 0 | ''                                                                 | ArithmeticException
            7   | if (n == 7) { "1+2".split("+"); }                                  | PatternSyntaxException
            4 x | ''                                                                 | InputMismatchException
            7   | if (n == 7) { read(); }                                            | NoSuchElementException
            7 4 | try { "1234567".charAt(n); } catch (Exception e) { e.printStackTrace(); } | StringIndexOutOfBounds
            """)
    void anyOtherTraceStaysACrash(String input, String step, String exception) throws Exception {
        sandbox.write("testdata/p1/mine.in", input);
        program("Main", step + DIVIDE);

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("mine +RE .*" + exception);
        assertThat(MvnTest.run(sandbox)).contains("mine: RE");
    }

    @Test
    void aTraceThatCameWithAWrongAnswerStaysACrash() throws IOException {
        sandbox.write("testdata/p1/mine.in", "4");
        program("Main", "System.out.println(n);");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("mine +RE");
    }

    @Test
    void aBruteForceMayBeWrittenSoToo() throws Exception {
        generator();
        program("Brute", DIVIDE);

        Cli stress = Cli.run(sandbox, "stress", 1, "--cases=30");
        assertThat(stress.expect(Exit.SUCCESS)).contains("no counterexample in 30 cases");
        assertThat(stress.err()).isEmpty();
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("4 of 4", "Submit");
        assertThat(MvnTest.run(sandbox)).endsWith("2 passed, 0 failed, 0 skipped");

        program("Main", "System.out.println(60 / Math.min(n, 8));");
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=30").expect(Exit.VERDICT))
                .contains("Input:\n5 9\n");
        program("Brute", "System.out.println(60 / n + 0 / (n - 1));");
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=30").err())
                .contains("Brute.java:7: the brute force threw java.lang.ArithmeticException");
        Files.delete(sandbox.path("testdata/p1/sample-1.out"));
        program("Brute", DIVIDE);
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=30").err())
                .contains("threw java.util.NoSuchElementException");
    }

    /** After a blank line, this Main fails to parse "". At the end of any other input, it fails on null. */
    private void sampleEndsWithABlankLine() throws IOException {
        sandbox.sample("2\n\n", "30");
        sandbox.source("p1/Main.java", """
                package p1; import java.io.*;
                class Main { public static void main(String[] args) {
                    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                    try { while (true) { System.out.println(60 / Integer.parseInt(in.readLine().strip())); } }
                    catch (Exception e) { e.printStackTrace(); }
                } }""");
        sandbox.source("p1/Brute.java", """
                package p1;
                class Brute { public static void main(String[] args) {
                    int n = new java.util.Scanner(System.in).nextInt();
                    if (n > 5) throw new UnsupportedOperationException();
                    System.out.println(60 / n);
                } }""");
    }

    @Test
    void aGeneratedCaseVouchesThoughThereIsASample() throws Exception {
        sampleEndsWithABlankLine();
        sandbox.specWithGenerator("choices.size(1, 9)");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("largest +-- ")
                .contains("Submit");
        assertThat(Cli.run(sandbox, "stress", 1, "--cases=30").expect(Exit.SUCCESS))
                .contains("skipped");
        assertThat(MvnTest.run(sandbox)).contains(" 0 failed");
    }

    /** The table is too small. For 1, the same line throws too, but the first value of the answer is right. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTraceThatOnlySomeGeneratedCasesShowExcusesNoOverflow(boolean hasSample) throws Exception {
        sandbox.sample("5", "4");
        if (!hasSample) {
            Files.delete(sandbox.path("testdata/p1/sample-1.out"));
        }
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { public static void main(String[] args) {
                    int[] table = java.util.stream.IntStream.range(1, 1000).toArray();
                    int answer = 0;
                    try { answer = table[new java.util.Scanner(System.in).nextInt() - 2]; }
                    catch (Exception e) { e.printStackTrace(); }
                    System.out.println(answer);
                } }""");
        sandbox.spec(
                "return \"\" + choices.size(1, 100_000);",
                "int n = Integer.parseInt(input); if (n > 20) throw new UnsupportedOperationException(); return \"\" + (n - 1);",
                "null");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("largest +RE ");
        assertThat(Cli.run(sandbox, "stress", 1, "--seed=1", "--cases=300").expect(Exit.VERDICT))
                .contains("1: RE");
        assertThat(MvnTest.run(sandbox)).contains(" 1 failed");
    }

    /** The table is too small, and the brute force answers only inputs that lie before its start. */
    @Test
    void noGeneratedCaseExcusesAProgramWhoseSampleHasNoTrace() throws IOException {
        sandbox.sample("35", "1");
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { public static void main(String[] args) {
                    int answer = 0;
                    try { answer = 1 + (new int[999])[new java.util.Scanner(System.in).nextInt() - 30]; }
                    catch (Exception e) { e.printStackTrace(); }
                    System.out.println(answer);
                } }""");
        sandbox.spec(
                "return \"\" + choices.size(1, 100_000);",
                "if (Integer.parseInt(input) > 20) throw new UnsupportedOperationException(); return \"0\";",
                "null");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("largest +RE ");
    }

    @Test
    void withNoSampleAProgramMayStopBeforeTheEndOfSomeInputs() throws IOException {
        Files.delete(sandbox.path("testdata/p1/sample-1.out"));
        program("Main", DIVIDE + " if (n == 2) break;");
        sandbox.spec(
                "return \"\" + choices.size(1, 60);",
                "int n = Integer.parseInt(input); if (n > 20) throw new UnsupportedOperationException(); return \"\" + 60 / n;",
                "null");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("largest +-- ")
                .contains("Submit");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void judgeAndMvnTestAgreeOnAStoredInputWithNoAnswer(boolean hasSpec) throws Exception {
        sampleEndsWithABlankLine();
        if (hasSpec) {
            sandbox.specWithGenerator("choices.size(1, 5)");
        } else {
            sandbox.source("p1/Gen.java", """
                    package p1;
                    class Gen { public static void main(String[] args) { System.out.println(1 + Integer.parseInt(args[0]) % 5); } }""");
        }

        sandbox.write("testdata/p1/mine.in", "4\n6\n");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).containsPattern("mine +-- ");
        assertThat(MvnTest.run(sandbox)).contains(" 0 failed");
        sandbox.write("testdata/p1/mine.in", "4\n0\n");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("mine +RE ");
        assertThat(MvnTest.run(sandbox)).contains("mine: RE", " 1 failed");
    }
}
