package workbench.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assumptions.assumeThat;
import static workbench.Machine.CLASS_PATH;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;
import support.Streams;
import support.Untimed;
import workbench.Machine;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.judge.Result;
import workbench.judge.Verdict;
import workbench.problem.FileTree;
import workbench.problem.Repository;
import workbench.problem.Settings;
import workbench.process.Misbehaving.Trick;

@Timeout(300)
class RunnerIT {
    @TempDir
    private Path folder;

    /** Stands in for the workbench in the Ctrl-C test. */
    static final class Host {
        private Host() {}

        public static void main(String[] args) throws Exception {
            Runner.run(Misbehaving.program(Trick.LOOP_WITH_CHILD, args[0], Path.of(args[1])), "", Limits.GENEROUS);
        }
    }

    private Settings defaults() {
        return new Repository(folder).locate("1").settings();
    }

    private Outcome judge(Trick trick, Limits limits) throws Exception {
        String unread = "1 ".repeat(1 << 20);
        Run run = Runner.run(Misbehaving.program(trick, CLASS_PATH, folder.resolve("pids")), unread, limits);
        return new Grader(Untimed.withLimits(defaults(), limits), Optional.empty())
                .grade(Result.Case.generated("", unread, Optional.of("done")), run);
    }

    @Test
    void stopsAnEndlessLoopAndAnEndlessSleep() throws Exception {
        for (Trick trick : List.of(Trick.SPIN, Trick.SLEEP)) {
            Outcome outcome = judge(trick, Limits.ofTime(Duration.ofMillis(200)));
            assertThat(outcome.verdict()).isEqualTo(Verdict.TLE);
            assertThat(outcome.reason()).startsWith("over 200 ms");
        }
    }

    /** A nap stands for a busy machine: the wall clock goes on, and the CPU time does not. */
    @Test
    void aRunThatOnlyWaitedIsInTimeWhereCpuTimeIsKnown() throws Exception {
        assertThat(judge(Trick.NAP, Limits.ofTime(Duration.ofSeconds(1))))
                .isEqualTo(
                        Machine.tellsCpuTime()
                                ? new Outcome(Verdict.AC, "")
                                : new Outcome(
                                        Verdict.TLE,
                                        "over 1000 ms by the wall clock; CPU time is not available on this system"));
    }

    @ParameterizedTest
    @CsvSource({
        "900, 5000, false",
        "1100, 900, false",
        "1100, 1100, true",
        "9000, 900, false",
        "9000, 100, true",
        "1100, , true"
    })
    void isOverTimeByBothClocksOrByTheCap(long wall, Long cpu, boolean over) {
        Limits second = Limits.ofTime(Duration.ofSeconds(1));
        assertThat(second.isOverTime(
                        Duration.ofMillis(wall), Optional.ofNullable(cpu).map(Duration::ofMillis)))
                .isEqualTo(over);
    }

    @Test
    void keepsAnUncaughtExceptionInTheMiddleOfAFlood() throws Exception {
        String flood = "debug\n".repeat(3_000_000);
        ErrorLog log = new ErrorLog();
        log.drain(Streams.of("first\n" + flood + Run.UNCAUGHT + "main\" planted\n" + flood + "last"));
        String errors = log.text();
        assertThat(errors.length()).isLessThan(flood.length() * 3 / 2);
        assertThat(errors.replace("debug\n", ""))
                .startsWith("first")
                .contains("main\" planted")
                .endsWith("last");
    }

    @Test
    void aDeletedFolderStaysDeleted() throws IOException {
        Scratch scratch = Scratch.create();
        Path classes = scratch.newFolder();
        scratch.close();
        assertThatIOException().isThrownBy(() -> scratch.write(classes.resolve("p1/Main.class"), new byte[0]));
        assertThat(classes.getParent()).doesNotExist();
    }

    @Test
    void stopsAFloodOfOutputButNeverJudgesStandardError() throws Exception {
        assertThat(judge(Trick.FLOOD_OUTPUT, Limits.GENEROUS).verdict()).isEqualTo(Verdict.OLE);
        assertThat(judge(Trick.FLOOD_ERRORS, Limits.GENEROUS).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void tellsACrashFromALackOfMemory() throws Exception {
        Outcome outcome = judge(Trick.CRASH, Limits.GENEROUS);
        assertThat(outcome.verdict()).isEqualTo(Verdict.RE);
        assertThat(outcome.reason()).isEqualTo("exit code 1");
        assertThat(judge(Trick.HUGE_ARRAY, Limits.GENEROUS).verdict()).isEqualTo(Verdict.MLE);
    }

    @Test
    @EnabledIf("workbench.Machine#tellsMemory")
    void stopsAtTheMemoryLimit() throws Exception {
        assertThat(judge(Trick.FILL_MEMORY, new Limits(Duration.ofMinutes(1), 100 << 20)))
                .isEqualTo(new Outcome(Verdict.MLE, "over 100 MB"));
    }

    @Test
    @EnabledIf("workbench.Machine#tellsMemory")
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

    @Test
    void aRunWithLittleCpuTimeMayHaveMetABusyMachine() {
        Run run = new Run(
                Run.Ending.OVER_TIME,
                1,
                Duration.ofSeconds(9),
                Optional.of(Duration.ofMillis(90)),
                OptionalLong.empty(),
                "",
                "");
        assertThat(new Grader(defaults(), Optional.empty())
                        .grade(Result.Case.generated("", "", Optional.empty()), run)
                        .reason())
                .contains("asleep", "busy machine", "90 ms");
    }

    /** Other tests rely on this to see that no JVM is left. */
    @Test
    void aRunningJvmIsSeenAsAChild() throws IOException {
        try (ProcessTree tree = ProcessTree.start(
                Misbehaving.program(Trick.SLEEP, CLASS_PATH, folder).builder())) {
            assertThat(Machine.childJvms()).contains(tree.root().toHandle());
        }
        assertThat(Machine.childJvms()).isEmpty();
    }

    /** On Windows, a JVM may be unable to read such a path from its arguments. */
    @Test
    void aClassPathReachesAnotherJvmWithoutBeingAnArgument() throws Exception {
        assumeThat(Charset.forName(System.getProperty("sun.jnu.encoding")).name())
                .isNotEqualTo("US-ASCII");
        Path classes = folder.resolve("내 풀이 ".repeat(9) + "100% #1; é");
        Path own = Files.createDirectories(classes.resolve("workbench/process"));
        for (Path file : FileTree.filesBelow(Checkout.REPOSITORY.target().resolve("test-classes/workbench/process"))) {
            Files.copy(file, own.resolve(file.getFileName()));
        }
        try (Scratch scratch = Scratch.create()) {
            Path link = ClassPathLink.to(List.of(classes), scratch);
            Program program = Program.of(List.of("-Dtrick=" + Trick.CRASH), link, Misbehaving.class.getName());
            assertThat(Runner.run(program, "", Limits.GENEROUS).errors()).contains("planted");
            assertThat(new ResidentJvm<>("", List.of(), scratch).builder.command())
                    .doesNotContain(Program.WORKBENCH_CODE.toString());
        }
    }
}
