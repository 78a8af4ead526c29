package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Untimed;
import workbench.Sandbox;
import workbench.problem.Repository;

/** The script {@code wb}, with the real Maven, in a copy of this checkout. */
@Timeout(600)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the POSIX script")
class ScriptIT {
    private static final String BUILDING = "Building the workbench";

    private Sandbox sandbox;
    private Path elsewhere;
    private Path input;

    @BeforeEach
    void copyCheckout(@TempDir Path folder) throws IOException {
        // A folder that ends in "!" breaks the address of a file inside a jar.
        elsewhere = Files.createDirectory(folder.resolve("go!"));
        sandbox = new Sandbox(elsewhere).with("common", "kit").withFiles("wb", "pom.xml", ".mvn", "src/workbench");
        input = sandbox.write("input", "11\n");
    }

    private Cli wb(Map<String, String> variables, String... args) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("sh", "my repo/wb"), Stream.of(args)).toList());

        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(variables);
        return Cli.finish(builder.directory(elsewhere.toFile())
                .redirectInput(input.toFile())
                .start());
    }

    @Test
    void buildsWhenItsOwnSourcesChangeAndNeverForASolution() throws Exception {
        sandbox.source("p2/Main.java", "broken");
        sandbox.write("src/test/java/p2/MainTest.java", "broken");
        Files.delete(sandbox.repository.testdata());
        Cli first = wb(Map.of(), "new", "1074");
        first.expect(Exit.SUCCESS);
        assertThat(first.err()).hasLineCount(1).startsWith(BUILDING);
        sandbox.source("p1074/Main.java", """
                package p1074;
                class Main { public static void main(String[] a) { System.out.println(new common.Tokenizer(System.in).nextInt()); } }""");

        sandbox.source("p2/Main.java", "still broken");
        assertThat(wb(Map.of(), "run", "1074")).isEqualTo(new Cli(0, "11\n", ""));
        assertThat(wb(Map.of(), "run", "2").expect(Exit.VERDICT)).isEmpty();
        assertThat(wb(Map.of(), "new", "3", "--title", "a  * \"b\" $c").expect(Exit.SUCCESS))
                .contains("\"my repo/wb\" judge 3");
        assertThat(sandbox.problem(3).settings().title()).isEqualTo("a  * \"b\" $c");

        sandbox.source("kit/Checker.java", "broken");
        Cli failed = wb(Map.of(), "run", "1074");
        assertThat(failed.expect(Exit.ERROR)).isEmpty();
        assertThat(failed.err()).contains(BUILDING, "Checker.java", "could not be built");
    }

    @Test
    void aColonInThePathIsOneLine() throws Exception {
        Path script = Files.move(sandbox.repository.root(), elsewhere.resolve("10:30"))
                .resolve("wb");
        Cli.finish(new ProcessBuilder("sh", script.toString(), "--help").start())
                .expectError("that path has a colon");
    }

    @Test
    void theWarmUpThatFillsTheClassArchiveIsAccepted() {
        Repository warmUp =
                Repository.around(sandbox.path("src/workbench/warm-up")).orElseThrow();
        assertThat(Cli.run(
                                warmUp,
                                Untimed.BUDGETS,
                                "judge",
                                1,
                                "--source",
                                warmUp.sources().resolve("Main.txt"))
                        .expect(Exit.SUCCESS))
                .contains("1: AC");
    }

    /** This is how {@code wb.cmd} asks, because cmd cannot compare the ages of files. */
    @ParameterizedTest
    @CsvSource({
        "src/workbench/java/workbench/cli/Exit.java, 75",
        "src/main/java/kit/Choices.java, 75",
        "pom.xml, 75",
        "src/main/java/common/Rows.java, 0"
    })
    void theWorkbenchTellsWhetherItIsOutOfDate(String changed, int exitCode) throws Exception {
        try (Stream<Path> files = Files.walk(sandbox.repository.root())) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
        }
        Files.setLastModifiedTime(
                sandbox.path(changed), FileTime.from(Instant.now().plusSeconds(60)));
        List<String> flags = List.of("-Dworkbench.checkAge=true", "-Dworkbench.home=" + sandbox.repository.root());
        Cli.finish(Cli.process(sandbox, flags, "--help").start()).expect(exitCode);
    }

    @Test
    void aMissingJavaIsOneLine() throws Exception {
        wb(Map.of("JAVA_HOME", elsewhere.toString()), "--help").expectError("there is no java in");
    }
}
