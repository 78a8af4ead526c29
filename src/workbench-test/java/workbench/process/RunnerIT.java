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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import support.Checkout;
import support.Streams;
import support.Untimed;
import workbench.Machine;
import workbench.OwnCode;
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
        return new Grader(Untimed.withLimits(defaults(), limits), Optional.empty(), false)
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
    void aRunThatOnlyWaitedIsInTime() throws Exception {
        assertThat(judge(Trick.NAP, Limits.ofTime(Duration.ofSeconds(1)))).isEqualTo(new Outcome(Verdict.AC, ""));
    }

    @ParameterizedTest
    @CsvSource({"900, 5000, false", "1100, 900, false", "1100, 1100, true", "9000, 900, false", "9000, 100, true"})
    void isOverTimeByBothClocksOrByTheCap(long wall, long cpu, boolean over) {
        Limits second = Limits.ofTime(Duration.ofSeconds(1));
        assertThat(second.isOverTime(Duration.ofMillis(wall), Duration.ofMillis(cpu)))
                .isEqualTo(over);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Exception in thread \"main\" planted\n", "planted\n\tat Main.main(Main.java:1)\n"})
    void keepsAnExceptionInTheMiddleOfAFlood(String exception) throws Exception {
        String flood = "debug\n".repeat(3_000_000);
        String errors =
                new Capture(Streams.of(""), Streams.of("first\n" + flood + exception + flood + "last")).errors();
        assertThat(errors.length()).isLessThan(flood.length() * 3 / 2);
        assertThat(errors.replace("debug\n", ""))
                .startsWith("first")
                .contains(exception)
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
    void stopsAtTheMemoryLimit() throws Exception {
        assertThat(judge(Trick.FILL_MEMORY, new Limits(Duration.ofMinutes(1), 100 << 20)))
                .isEqualTo(new Outcome(Verdict.MLE, "over 100 MB"));
    }

    @Test
    @EnabledIf("workbench.Machine#findsOrphans")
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
        Ending stopped = Ending.of(1, false, "").over(Ending.Kind.OVER_TIME);
        Run run = new Run(stopped, Duration.ofSeconds(9), Duration.ofMillis(90), 0, "", "", Run.Remedy.NONE);
        assertThat(new Grader(defaults(), Optional.empty(), false)
                        .grade(Result.Case.generated("", "", Optional.empty()), run)
                        .reason())
                .contains("asleep", "busy machine", "90 ms");
    }

    /** Other tests rely on this to see that no JVM is left. */
    @Test
    void aRunningJvmIsSeenAsAChild() throws IOException {
        try (Jvm jvm =
                Jvm.start(Misbehaving.program(Trick.SLEEP, CLASS_PATH, folder).builder())) {
            assertThat(Machine.childJvms()).contains(jvm.process().toHandle());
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
        Files.write(own.resolve("Witness.class"), OwnCode.read("workbench/process/Witness.class"));
        for (Path file : FileTree.filesBelow(Checkout.REPOSITORY.target().resolve("test-classes/workbench/process"))) {
            Files.copy(file, own.resolve(file.getFileName()));
        }
        try (Scratch scratch = Scratch.create()) {
            Path link = ClassPathLink.to(List.of(classes), scratch);
            Program program = Program.of(List.of("-Dtrick=" + Trick.CRASH), link, Misbehaving.class.getName());
            assertThat(Runner.run(program, "", Limits.GENEROUS).errors()).contains("planted");
            assertThat(new ResidentJvm<>("", List.of(), scratch).builder.command())
                    .doesNotContain(OwnCode.PLACE.toString());
        }
    }
}
