package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbench.Machine;
import workbench.Sandbox;
import workbench.judge.SubmitFile;
import workbench.problem.FileTree;

/** No solution fills the disk, and a full disk is never the solution's fault. */
@Timeout(300)
@EnabledOnOs(OS.LINUX)
class DiskIT {
    private static final String PRINT_3_MB = "System.out.print(\"1\\n\".repeat(3 << 19));";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60");
        sandbox.write("testdata/p1/a.in", "");
        sandbox.write("testdata/p1/a.out", "1\n".repeat(3 << 19));
    }

    private Path program(String name, String body) throws IOException {
        return sandbox.source("p1/" + name + ".java", """
                package p1; import java.nio.file.*;
                class %s { public static void main(String[] args) throws Exception { %s } }""".formatted(name, body));
    }

    /** A limit of at most 1 MB on each file stands for a full disk. */
    private Cli onFullDisk(Object... args) throws Exception {
        return withFilesUpTo(1024, args);
    }

    private Cli withFilesUpTo(int blocks, Object... args) throws Exception {
        ProcessBuilder builder = Cli.process(sandbox, List.of(), args);
        builder.command().addAll(0, List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"));
        return Cli.finish(builder.start());
    }

    @Test
    void aLargeRightOutputNeedsNoRoom() throws Exception {
        Path main = program("Main", PRINT_3_MB);
        assertThat(onFullDisk("judge", 1).expect(Exit.SUCCESS)).contains("1: AC");
        Path generator = program("Seed", "System.out.print(args[0]);");
        onFullDisk("stress", 1, "--brute", main, "--gen", generator, "--cases=3")
                .expect(Exit.SUCCESS);
    }

    @Test
    void anInputThatDoesNotFitIsAnError() throws Exception {
        Path main = program("Main", "");
        onFullDisk("stress", 1, "--brute", main, "--gen", program("Large", PRINT_3_MB))
                .expectError("/input: File too large");
        Files.copy(
                sandbox.path("testdata/p1/a.out"),
                sandbox.path("testdata/p1/a.in"),
                StandardCopyOption.REPLACE_EXISTING);
        Cli judged = onFullDisk("judge", 1);
        assertThat(judged.expect(Exit.ERROR)).doesNotContain("WA");
        assertThat(judged.err()).containsPattern("cannot write /.*/input: File too large");
    }

    @Test
    void aFloodReachesNoFileEvenAfterTheWorkbenchIsKilled() throws Exception {
        program("Main", """
                Files.writeString(Path.of(System.getenv("PID_FILE")), "" + ProcessHandle.current().pid());
                ProcessHandle workbench = ProcessHandle.current().parent().orElseThrow();
                workbench.destroyForcibly();
                for (int i = 0; i < 200; i++) { System.out.write(new byte[1 << 20]); }""");
        Path temporary = Files.createDirectory(sandbox.path("tmp"));
        ProcessBuilder judge = Cli.process(sandbox, List.of("-Djava.io.tmpdir=" + temporary), "judge", 1);
        judge.environment().put("PID_FILE", sandbox.path("pid").toString());
        assertThat(judge.start().waitFor()).as("killed").isEqualTo(128 + 9);
        long solution = Long.parseLong(Files.readString(sandbox.path("pid")));
        while (ProcessHandle.of(solution).filter(Machine::isRunningJvm).isPresent()) {
            Thread.sleep(20);
        }
        assertThat(FileTree.filesBelow(temporary))
                .allMatch(file -> file.toFile().length() < 1 << 20);
    }

    @Test
    void aProblemThatCannotBeWrittenIsAnErrorAndNoSkip() throws Exception {
        sandbox.write("old/7001/Main.java", "class Main { public static void main(String[] args) {} }");
        sandbox.write("old/7001/input.txt", "1\n".repeat(3 << 19));
        sandbox.write("old/7001/output.txt", "1");
        Cli adoption = onFullDisk("new", "--from", sandbox.path("old"));
        assertThat(adoption.expect(Exit.ERROR)).doesNotContain("Skipped");
        assertThat(adoption.err()).hasLineCount(1).contains("my repo/testdata/p7001/sample-1.in: File too large");
        assertThat(sandbox.problem(7001).folders()).isEmpty();
    }

    @Test
    void aFileIsReplacedWholeOrNotAtAll() throws Exception {
        program("Main", "// " + "long ".repeat(2000) + "\n");
        Path kept = sandbox.write("out/keep.java", "mine");
        Files.setPosixFilePermissions(kept, PosixFilePermissions.fromString("rw-------"));

        withFilesUpTo(4, "bundle", 1, "-o", kept).expectError("out/keep.java: File too large");

        assertThat(kept).hasContent("mine");
        assertThat(kept.getParent().toFile().list()).containsExactly("keep.java");
        Path link = Files.createSymbolicLink(sandbox.path("link"), kept);
        Cli.run(sandbox, "bundle", 1, "-o", link).expect(Exit.SUCCESS);
        assertThat(kept).content().contains("long long");
        assertThat(Files.getPosixFilePermissions(kept)).hasSize(2);
    }

    @Test
    void aFileToSubmitThatCannotBeReplacedIsRemoved() throws Exception {
        program("Main", "");
        Cli.run(sandbox, "bundle", 1).expect(Exit.SUCCESS);
        program("Main", "// " + "long ".repeat(2000) + "\n");

        withFilesUpTo(4, "bundle", 1).expectError("Main.java: File too large");

        assertThat(SubmitFile.pathOf(sandbox.problem(1))).doesNotExist();
    }

    @Test
    void anOutputFileThatDoesNotFitIsNamed() throws Exception {
        program("Main", "System.out.print(\"2\\n\".repeat(3 << 19));");
        Cli judged = onFullDisk("judge", 1);
        judged.expect(Exit.ERROR);
        assertThat(judged.err()).contains("my repo/target/failed/p1/a.actual: File too large");
    }
}
