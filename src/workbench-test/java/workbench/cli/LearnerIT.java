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
import support.Checkout;
import support.Untimed;
import workbench.MvnTest;
import workbench.Sandbox;

/** A learner replaces a shipped Main, and changes nothing else. {@code .ci/trial} does so with the real Maven. */
@Timeout(600)
class LearnerIT {
    private Sandbox sandbox;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("common", "kit");
    }

    private void replaceMain(int id, String part, String replacement) throws IOException {
        String own = Files.readString(Checkout.REPOSITORY.root().resolve("src/workbench-test/learner/p" + id + ".txt"));
        assertThat(own).contains(part);
        sandbox.withProblem(id).source("p" + id + "/Main.java", own.replace(part, replacement));
    }

    @ParameterizedTest
    @ValueSource(ints = {1074, 1780, 1992, 2630, 2967})
    void anOrdinarySolutionWorksWithEveryCommand(int id) throws Exception {
        replaceMain(id, "", "");

        assertThat(MvnTest.run(sandbox, "-Dproblem=" + id)).endsWith(" 0 failed, 0 skipped");
        assertThat(Cli.run(sandbox, "judge", id).expect(Exit.SUCCESS)).contains("largest-random", "Submit");
        assertThat(Cli.run(sandbox, "stress", id, "--cases=20").expect(Exit.SUCCESS))
                .contains("no counterexample");
        assertThat(Cli.run(sandbox, "draw", id, "-o", "-").expect(Exit.SUCCESS))
                .contains("</svg>")
                .doesNotContain("?", "did not print");
    }

    @Test
    void aMistakeThatTheSampleMissesIsShownWithItsInput() throws Exception {
        replaceMain(2630, "sum % (n * n) == 0", "sum % (n * n) == 0 && n < a.length");

        assertThat(MvnTest.run(sandbox))
                .containsPattern("smallest-all-low: WA.*\\R2\n0 0\n0 0")
                .endsWith("1 passed, 1 failed, 0 skipped");
    }

    @Test
    void aSolutionThatNeverEndsIsWaitedForOnlyOnce() throws Exception {
        replaceMain(
                1074,
                "visit(0, 0, 1 << n);",
                "for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; ) {}");

        assertThat(MvnTest.run(sandbox, "-D" + Untimed.SECONDS + "=1"))
                .containsPattern("sample-1: TLE.*\\R2 3 1")
                .endsWith("0 passed, 1 failed, 6 skipped");
    }

    @ParameterizedTest
    @CsvSource({"2630, white pieces: ?", "2967, did not print two squares"})
    void anOutputThatIsMissingIsNoFaultOfTheFigure(int id, String remark) throws IOException {
        replaceMain(id, "System.out.println(", "String.valueOf(");

        assertThat(Cli.run(sandbox, "draw", id, "-o", "-").expect(Exit.SUCCESS)).contains(remark);
    }
}
