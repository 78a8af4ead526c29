package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbench.Sandbox;
import workbench.judge.Verdict;

/** A solution that works in a thread of its own exits with 0 even if that thread dies. It fails on the input "big". */
@Timeout(300)
class ThreadCrashIT {
    private Sandbox sandbox;
    private Path big;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/problem.properties", "timeLimitSeconds=60\njudge=codeforces\nmemoryLimitMb=1024");
        sandbox.write("testdata/p1/a.in", "small");
        sandbox.write("testdata/p1/a.out", "3");
        big = sandbox.write("testdata/p1/big.in", "big");
    }

    private void solution(String onBigInput) throws IOException {
        sandbox.source("p1/Main.java", """
                package p1; import java.util.*;
                class Main {
                    static Object[] kept;
                    public static void main(String[] args) { new Thread(null, () -> solve(args), "", 1 << 26).start(); }
                    static void solve(String[] args) {
                        System.out.println(3);
                        if (new Scanner(System.in).next().equals("big")) { %s }
                    }
                    static void fill(int size) {
                        try { while (true) { kept = new Object[] {kept, new byte[size]}; } }
                        catch (OutOfMemoryError e) { if (size == 0) { throw e; } fill(size / 64); }
                    }
                }""".formatted(onBigInput));
    }

    private Cli run() throws Exception {
        return Cli.finish(Cli.process(sandbox, List.of(), "run", 1, big).start());
    }

    /** {@code fill} leaves no memory even for the JVM's report of the error. */
    @ParameterizedTest
    @CsvSource({
        "args[5].length();, RE",
        "new OutOfMemoryError().printStackTrace(); args[5].length();, RE",
        "args = new String[1 << 30];, MLE",
        "fill(1 << 18);, MLE"
    })
    void withNoAnswerItIsAFailureEverywhere(String crash, Verdict verdict) throws Exception {
        solution(crash);
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .contains("1: " + verdict, "a thread crashed")
                .doesNotContain("Submit");
        assertThat(Cli.run(sandbox, "stress", 1, "--input", big).expect(Exit.VERDICT))
                .contains("1: " + verdict);
        assertThat(run().expect(Exit.VERDICT)).isEqualTo("3\n");
    }

    @Test
    void runShowsTheTraceAsJavaDoes() throws Exception {
        solution("args[5].length();");
        assertThat(run().err())
                .contains("Exception in thread \"\" java.lang.ArrayIndex", "\tat p1.Main.solve(Main.java:7)")
                .doesNotContain("workbench");
    }

    @Test
    void withAnAnswerTheOutputDecides() throws IOException {
        solution("args[5].length();");
        sandbox.write("testdata/p1/big.out", "3");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("uncaught", "Submit");
    }
}
