package workbench.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import support.Checkout;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Verdict;
import workbench.problem.Settings;
import workbench.process.Misbehaving.Trick;

@Timeout(60)
class RunnerTest {
    private static final String CLASS_PATH = Checkout.REPOSITORY.target().resolve("classes")
            + File.pathSeparator
            + Checkout.REPOSITORY.target().resolve("test-classes");

    @TempDir
    private Path folder;

    /** Stands in for the workbench in the Ctrl-C test. */
    static final class Host {
        private Host() {}

        public static void main(String[] args) throws Exception {
            Runner.run(Misbehaving.program(Trick.LOOP_WITH_CHILD, args[0], Path.of(args[1])), "", Limits.GENEROUS);
        }
    }

    private Outcome judge(Trick trick, Limits limits) throws Exception {
        String unread = "1 ".repeat(1 << 20);
        Run run = Runner.run(Misbehaving.program(trick, CLASS_PATH, folder.resolve("pids")), unread, limits);
        return new Grader(new Settings("", limits, OptionalDouble.empty(), 8), Optional.empty())
                .grade(unread, "done", run);
    }

    @Test
    void stopsAnEndlessLoop() throws Exception {
        assertThat(judge(Trick.LOOP, new Limits(Duration.ofMillis(200), Long.MAX_VALUE)))
                .isEqualTo(new Outcome(Verdict.TLE, "over 200 ms"));
    }

    @Test
    void stopsAFloodOfOutputButNeverJudgesStandardError() throws Exception {
        assertThat(judge(Trick.FLOOD_OUTPUT, Limits.GENEROUS).verdict()).isEqualTo(Verdict.OLE);
        assertThat(judge(Trick.FLOOD_ERRORS, Limits.GENEROUS).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void showsTheExitCodeAndTheTopOfACrash() throws Exception {
        Outcome outcome = judge(Trick.CRASH, Limits.GENEROUS);
        assertThat(outcome.verdict()).isEqualTo(Verdict.RE);
        assertThat(outcome.reason()).startsWith("exit code 1\n").contains("IllegalStateException: planted");
        assertThat(judge(Trick.HUGE_ARRAY, Limits.GENEROUS).verdict()).isEqualTo(Verdict.MLE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void stopsAtTheMemoryLimit() throws Exception {
        assertThat(judge(Trick.FILL_MEMORY, new Limits(Duration.ofMinutes(1), 100 << 20)))
                .isEqualTo(new Outcome(Verdict.MLE, "over 100 MB"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void killsAChildThatOutlivesItsParent() throws Exception {
        judge(Trick.LEAVE_CHILD, Limits.GENEROUS);
        assertAllGone();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void killsTheTreeWhenTheWorkbenchIsStopped() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Process workbench = new Program(
                        Program.THIS_JAVA, List.of("-Djava.io.tmpdir=" + temporary), CLASS_PATH, Host.class.getName())
                .builder(CLASS_PATH, folder.resolve("pids").toString())
                .start();
        while (!Files.exists(folder.resolve("pids"))) {
            assertThat(workbench.isAlive()).isTrue();
            Thread.sleep(10);
        }
        workbench.destroy();
        workbench.waitFor();
        assertAllGone();
        assertThat(temporary).isEmptyDirectory();
    }

    /** A killed orphan stays listed until something collects it, but it has no command any more. */
    private void assertAllGone() throws IOException {
        assertThat(Files.readAllLines(folder.resolve("pids")))
                .hasSize(2)
                .allSatisfy(pid -> assertThat(ProcessHandle.of(Long.parseLong(pid))
                                .flatMap(process -> process.info().command()))
                        .isEmpty());
    }
}
