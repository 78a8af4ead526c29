package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.MvnTest;
import workbench.Sandbox;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Scratch;

/** What a JVM does by itself is never a verdict on the solution. */
@Timeout(300)
class JvmFaultsIT {
    private Sandbox sandbox;
    private Path input;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("kit");
        sandbox.write("testdata/p1/problem.properties", "release=11\ntimeLimitSeconds=60");
        input = sandbox.write("testdata/p1/a.in", "3");
        sandbox.write("testdata/p1/a.out", "3");
        program("Main", "System.out.println(3);");
    }

    private Path program(String name, String body) throws IOException {
        return sandbox.source("p1/" + name + ".java", """
                package p1; import java.io.*; import java.nio.file.*; import java.util.function.*;
                class %s { public static void main(String[] args) throws Exception { %s } }""".formatted(name, body));
    }

    /** The workbench's small JVM fits under this limit on the address space, and the judge's JVM does not. */
    @ParameterizedTest
    @ValueSource(strings = {"judge", "stress", "run", "dialogue"})
    @EnabledOnOs(OS.LINUX)
    void aJvmThatCannotStartIsAnErrorInItsOwnWords(String command) throws Exception {
        Object[] words = switch (command) {
            case "judge" -> new Object[] {command, 1};
            case "stress" -> new Object[] {command, 1, "--input", input};
            case "run" -> new Object[] {command, 1, input};
            default -> new Object[] {"run", 1, "--interactor", program("Other", "")};
        };
        List<String> small = List.of("-Xmx128m", "-XX:CompressedClassSpaceSize=64m");
        ProcessBuilder builder = Cli.process(sandbox, small, words);
        builder.environment().put("MALLOC_ARENA_MAX", "1");
        builder.command().addAll(0, List.of("sh", "-c", "ulimit -v 2000000 && exec \"$@\"", "sh"));

        Cli result = Cli.finish(builder.start());

        assertThat(result.expect(Exit.ERROR)).doesNotContain("RE", "Could not");
        assertThat(result.err()).contains("error: a JVM did not start", "Could not reserve enough space");
    }

    /** A young generation larger than the heap makes the JVM log a warning. The other flag makes it print without its log. */
    @Test
    void aWarningOfTheJvmStaysOutOfTheOutput() throws Exception {
        try (Scratch scratch = Scratch.create()) {
            Submission submission = Submission.of(Solution.of(sandbox.problem(1), Optional.empty()), scratch)
                    .withFlags(List.of("-Xmn4g", "-XX:+PrintCommandLineFlags"));

            assertThat(submission.run("", Limits.GENEROUS).output()).isEqualTo("3" + System.lineSeparator());
        }
    }

    /** Only Windows has a code page that can lack these letters. */
    @Test
    void theFolderForTemporaryFilesMayHaveAnyLetters() throws Exception {
        String name = "홍길동 é";
        boolean isWindows = OS.WINDOWS.isCurrentOs();
        assumeThat(isWindows || Program.canBeArgument(name)).isTrue();
        Path temporary = Files.createDirectory(sandbox.path(name));
        Path here = Files.createDirectory(sandbox.path("here"));
        Path marked = sandbox.write("marked.in", "\uFEFF3");
        Path interactor = program("Other", "System.exit(Files.readString(Path.of(args[0])).equals(\"3\") ? 0 : 1);");
        sandbox.source("p1/Spec.java", """
                package p1;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return "3"; }
                    public String bruteForce(String input) { return input; }
                }""");

        for (Object[] words : new Object[][] {
            {"judge", 1}, {"stress", 1, "--cases=2"}, {"run", 1, input}, {"run", 1, marked, "--interactor", interactor}
        }) {
            ProcessBuilder builder =
                    Cli.process(sandbox, isWindows ? List.of() : List.of("-Djava.io.tmpdir=" + temporary), words);
            builder.environment().put("TMP", temporary.toString());
            Cli.finish(builder.directory(here.toFile()).start()).expect(Exit.SUCCESS);
        }
        assertThat(List.of(here, temporary))
                .allSatisfy(folder -> assertThat(folder).isEmptyDirectory());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Consumer<Thread> add = Runtime.getRuntime()::addShutdownHook; add.accept(hook);",
                "BiConsumer<Runtime, Thread> add = Runtime::addShutdownHook; add.accept(Runtime.getRuntime(), hook);",
                "Runtime.class.getMethod(\"addShutdownHook\", Thread.class).invoke(Runtime.getRuntime(), hook);"
            })
    void aHookThatIsAddedWithoutACallMayPrintTheAnswer(String adding) throws Exception {
        program("Main", """
                PrintWriter out = new PrintWriter(System.out);
                out.println(3);
                Thread hook = new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(100_000_000); out.flush(); });
                """ + adding);

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).contains("Submit");
        assertThat(MvnTest.run(sandbox)).endsWith("1 passed, 0 failed, 0 skipped");
    }
}
