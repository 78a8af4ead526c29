package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.MvnTest;
import workbench.Sandbox;
import workbench.judge.SubmitFile;
import workbench.judge.Verdict;

/** A pass, and the advice to submit, need something that was checked. */
@Timeout(300)
class EarnedPassIT {
    private static final String DOUBLES = "System.out.println(2 * in.next%s());";
    private Sandbox sandbox;
    private Path submit;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        settings("");
        sandbox.write("testdata/p1/a.in", "2");
        sandbox.write("testdata/p1/a.out", "4");
        submit = SubmitFile.pathOf(sandbox.problem(1));
        program("Main", DOUBLES.formatted("Int"));
    }

    private void settings(String more) throws IOException {
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60\n" + more);
    }

    private Path program(String name, String body) throws IOException {
        return sandbox.source("p1/" + name + ".java", """
                package p1; import java.util.*;
                class %s { public static void main(String[] args) { Scanner in = new Scanner(System.in); %s } }""".formatted(name, body));
    }

    private void specWithOnlyAGenerator() throws IOException {
        sandbox.specWithGenerator("choices.size(3, 2_000_000_000)");
    }

    @Test
    void judgeAndMvnTestFindTheBruteForceAsStressDoes() throws Exception {
        specWithOnlyAGenerator();
        program("Brute", DOUBLES.formatted("Long"));

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .containsPattern("largest +WA")
                .contains("Brute.java as the brute force");
        assertThat(MvnTest.run(sandbox)).contains(": WA", " 1 failed");
        Files.delete(sandbox.path("testdata/p1/a.in"));
        program("Main", DOUBLES.formatted("Long"));
        assertThat(Cli.run(sandbox, "judge").expect(Exit.SUCCESS)).contains("3 of 3 cases passed");
    }

    @Test
    void aBadSourceLeavesTheMainsFileToSubmit() throws IOException {
        Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS);

        Cli.run(sandbox, "bundle", 1, "--source", sandbox.path("Mistyped.java")).expect(Exit.ERROR);
        Cli.run(sandbox, "bundle", 1, "--source", sandbox.write("Broken.java", "broken"))
                .expect(Exit.VERDICT);

        assertThat(submit).content().contains("nextInt");
    }

    @Test
    void anUnfinishedBruteForceBlocksNoStoredCase() throws IOException {
        program("Brute", "broken");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("Submit");
    }

    @Test
    void twoProgramsThatPrintNothingCompareNothing() throws Exception {
        Files.delete(sandbox.path("testdata/p1/a.in"));
        specWithOnlyAGenerator();
        for (String name : List.of("Main", "Brute")) {
            program(name, "try { System.out.println(args[5]); } catch (Exception e) {}");
        }

        Cli stress = Cli.run(sandbox, "stress", 1, "--cases=20");
        assertThat(stress.expect(Exit.ERROR)).doesNotContain("no counterexample");
        assertThat(stress.err()).contains("the brute force printed nothing");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.ERROR)).contains("1: UNCHECKED", "printed nothing");
        assertThat(MvnTest.run(sandbox)).contains("0 passed, 0 failed");
    }

    /** It prints while the witness measures, or the worker waits. A busy machine may end the JVM later, so this retries. */
    @Test
    void aDaemonThreadThatPrintsTooLateIsWrongEverywhere() throws IOException {
        program("Brute", DOUBLES.formatted("Int"));
        program("Main", """
         System.gc();
         Thread main = Thread.currentThread();
         Thread late = new Thread(() -> { try { main.join(); Thread.sleep(15); } catch (Exception e) {} System.out.println(4); });
         late.setDaemon(true);
         late.start();""");

        for (Object[] command :
                new Object[][] {{"judge", 1}, {"stress", 1, "--input", sandbox.path("testdata/p1/a.in")}}) {
            assertThat(Stream.generate(() -> Cli.run(sandbox, command).out())
                            .limit(10)
                            .anyMatch(report -> report.contains("1: WA")))
                    .as("%s", command[0])
                    .isTrue();
        }
    }

    @Test
    void aShutdownHookMayPrintTheAnswer() throws Exception {
        sandbox.source("lib/Out.java", """
         package lib;
         public class Out {
             public static void atExit(int n) {
                 Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                     java.util.concurrent.locks.LockSupport.parkNanos(100_000_000);
                     System.out.println(n);
                 }));
             }
         }""");
        program("Main", "lib.Out.atExit(2 * in.nextInt());");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("Submit");
        assertThat(MvnTest.run(sandbox)).endsWith("1 passed, 0 failed, 0 skipped");
        program("Brute", "lib.Out.atExit(2 * in.nextInt());");
        Cli.run(sandbox, "stress", 1, "--input", sandbox.path("testdata/p1/a.in"))
                .expect(Exit.SUCCESS);
    }

    @Test
    void aBruteForceThatPrintsInAHookIsStillHeardAfterAnEmptyAnswer() throws IOException {
        sandbox.specWithGenerator("choices.size(1, 3)");
        program("Brute", """
                int n = in.nextInt();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(n == 1 ? "" : 2 * n)));""");
        program("Main", "System.out.print(in.nextInt() == 1 ? \"\" : 4);");

        assertThat(Cli.run(sandbox, "stress", 1, "--seed=1", "--cases=50").expect(Exit.VERDICT))
                .contains("1: WA", "Input:\n3\n");
    }

    @Test
    void aThreadThatDiesWithNoMemoryLeftForItsReportIsSeen() throws Exception {
        settings("judge=codeforces\nmemoryLimitMb=1024");
        Files.delete(sandbox.path("testdata/p1/a.out"));
        program("Main", """
                new Thread(() -> fill(1 << 18)).start(); }
                static Object[] kept;
                static void fill(int size) {
                    try { while (true) { kept = new Object[] {kept, new byte[size]}; } }
                    catch (OutOfMemoryError e) { if (size == 0) { throw e; } fill(size / 64); }""");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).contains("1: MLE", "a thread crashed");
        assertThat(Cli.run(sandbox, "stress", 1, "--input", sandbox.path("testdata/p1/a.in"))
                        .expect(Exit.VERDICT))
                .contains("1: MLE");
        Cli.finish(Cli.process(sandbox, List.of(), "run", 1).start()).expect(Exit.VERDICT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample3.out", "sample-3.out.txt", "output3.txt"})
    void anAnswerWithAMistypedNameEarnsNoSubmit(String name) throws IOException {
        sandbox.write("testdata/p1/" + name, "7");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("Submit");
        sandbox.write("testdata/p1/sample-3.in", "3");

        Cli judged = Cli.run(sandbox, "judge", 1);

        assertThat(judged.expect(Exit.ERROR))
                .containsPattern("a +AC")
                .contains("sample-3")
                .doesNotContain("Submit");
        assertThat(judged.err().lines()).anySatisfy(line -> assertThat(line).contains("sample-3.in", name));
    }

    @ParameterizedTest
    @CsvSource({"jungol, PE", "other, PE", "cses.fi, PE", "atcoder, AC"})
    void aSpacingRuleThatIsNotKnownIsStrict(String judge, Verdict verdict) throws IOException {
        settings("judge=" + judge);
        sandbox.write("testdata/p1/a.out", " *\n***\n");
        program("Main", "System.out.println(\"*\\n***\");");

        assertThat(Cli.run(sandbox, "judge", 1).out()).contains("1: " + verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "bundle 1, broken, ''",
        "bundle 1 -o -, broken, ''",
        "bundle 1 -o -, int newer;, ''",
        "bundle 1, int newer;, oops=1",
        "judge 1, int newer;, oops=1",
        "judge, int newer;, oops=1",
        "judge, int newer;, solved=false"
    })
    void theFileToSubmitNeverKeepsOlderCode(String command, String body, String setting) throws IOException {
        Cli.run(sandbox, "bundle", 1).expect(Exit.SUCCESS);
        Files.setLastModifiedTime(submit, FileTime.from(Instant.now().minusSeconds(60)));
        program("Main", body);
        settings(setting);

        Cli.run(sandbox, (Object[]) command.split(" ", -1));

        assertThat(Files.exists(submit) ? Files.readString(submit) : "").doesNotContain("nextInt");
    }

    @Test
    void aCounterexampleIsShownEvenIfNothingCanBeWritten() throws IOException {
        sandbox.write("target", "a file, so no folder can be made here");
        program("Brute", "System.out.println(in.nextInt() == 2 ? 4 : 777);");
        Path longInput = sandbox.write("in", "21\n".repeat(100));

        Cli stress = Cli.run(sandbox, "stress", 1, "--input", longInput);

        assertThat(stress.expect(Exit.ERROR)).contains("1: WA", "Input:\n21\n", "Expected:\n777\n", "Actual:\n42\n");
        assertThat(stress.err()).hasLineCount(1).contains("target");
        program("Brute", "args[5].length();");
        assertThat(Cli.run(sandbox, "stress", 1, "--input", longInput).err())
                .contains("the brute force threw", "was not saved");
    }

    @Test
    void saysThatASolutionPrintedNothingAndThatAProblemIsStillSetAside() throws IOException {
        settings("solved=false");
        sandbox.write("testdata/p1/big.in", "0\n".repeat(100));
        program("Main", "if (in.nextInt() == 2) { System.out.println(4); }");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("big +-- .*the solution printed nothing")
                .contains("mvn test still skips this problem");
    }

    @Test
    void aTypoGetsNoFalseErrorsFromAnotherFilesClass() throws IOException {
        String typo = "Stack<Integer> stack = new Stack<>(); stack.push(nuber);";
        sandbox.source("p1/Old.java", "package p1; class Old {} class Stack {}");
        Path main = program("Main", typo);
        sandbox.write("old/Stack.java", "package p1; class Stack {}");
        Path outside = sandbox.write("old/Main.java", Files.readString(main));

        for (Cli judged : List.of(Cli.run(sandbox, "judge", 1), Cli.run(sandbox, "judge", 1, "--source", outside))) {
            assertThat(judged.expect(Exit.VERDICT)).hasLineCount(1).contains("nuber");
        }
        sandbox.source("p1/Old.java", "package p1; class Old {} class Reader {}");
        program("Main", "new Reader(); nuber++;");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .hasLineCount(1)
                .contains("nuber");
    }

    @ParameterizedTest
    @CsvSource({"baekjoon, 15", "jungol, 11", "codeforces, 21", "atcoder, 24", "other, 99"})
    void aJavaThatTheJudgeLacksIsNeverAdvisedAndEarnsNoSubmit(String judge, int newest) throws IOException {
        program("Main", "System.out.println(java.util.stream.Stream.of(4).toList().get(0));");
        settings("judge=" + judge);
        boolean takes17 = newest >= 17;

        String hint = Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT);
        sandbox.write("testdata/p1/problem.properties", "release=17\ntimeLimitSeconds=60\njudge=" + judge);
        String report = Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS);

        assertThat(hint).contains(takes17 ? "can raise 'release'" : "newest Java is " + newest);
        assertThat(hint.contains("raise")).isEqualTo(takes17);
        assertThat(report).contains("1: AC", takes17 ? "Submit" : "newest Java is " + newest + ", so lower 'release'");
        assertThat(report.contains("Submit")).isEqualTo(takes17);
    }

    @Test
    void theJudgesNewestJavaIsAdvisedAndEarnsSubmit() throws IOException {
        program("Main", "System.out.println(\"%d\".formatted(4));");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).contains("can raise 'release', up to 15");

        sandbox.write("testdata/p1/problem.properties", "release=15\ntimeLimitSeconds=60");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("Submit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"target/submit", "target/submit/p1", "target/submit/p1/Main.java/file"})
    void aFileToSubmitThatCannotBeWrittenGetsOneWarningWithTheCause(String obstacle) throws IOException {
        sandbox.write(obstacle, "");

        Cli judged = Cli.run(sandbox, "judge", 1);

        assertThat(judged.expect(Exit.SUCCESS)).contains("1: AC").doesNotContain("Submit", "again");
        assertThat(judged.err())
                .hasLineCount(1)
                .containsPattern("^warning: .*target/submit.*: \\w")
                .doesNotContain("Exception");
    }
}
