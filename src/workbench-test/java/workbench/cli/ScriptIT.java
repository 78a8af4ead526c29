package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbench.Sandbox;

/** The script {@code wb}, with the real Maven, in a copy of this checkout. */
@Timeout(600)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the POSIX script")
class ScriptIT {
    private static final String BUILDING = "Building the workbench";

    private Sandbox sandbox;
    private Path elsewhere;

    @BeforeEach
    void copyCheckout(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder)
                .with("common", "kit", "p1074")
                .withFiles("wb", "pom.xml", ".mvn", "templates", "src/workbench");
        elsewhere = folder;
    }

    private Cli wb(Map<String, String> variables, String... args) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("sh", "my repo/wb"), Stream.of(args)).toList());

        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(variables);
        return Cli.finish(builder.directory(elsewhere.toFile())
                .redirectInput(sandbox.path("testdata/p1074/sample-1.in").toFile())
                .start());
    }

    @Test
    void buildsWhenItsOwnSourcesChangeAndNeverForASolution() throws Exception {
        sandbox.source("p2/Main.java", "broken");
        sandbox.write("src/test/java/p2/MainTest.java", "broken");
        Cli first = wb(Map.of(), "run", "1074");
        assertThat(first.expect(Exit.SUCCESS)).isEqualTo("11\n");
        assertThat(first.err()).hasLineCount(1).startsWith(BUILDING);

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
    void aMissingJavaIsOneLine() throws Exception {
        wb(Map.of("JAVA_HOME", elsewhere.toString()), "--help").expectError("there is no java in");
    }
}
