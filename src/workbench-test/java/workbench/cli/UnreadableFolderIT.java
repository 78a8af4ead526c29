package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbench.Sandbox;

/** Folders that belong to another user. */
@Timeout(300)
@EnabledOnOs(OS.LINUX)
class UnreadableFolderIT {
    private Sandbox sandbox;
    private Path locked;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("common", "kit").withProblem(1074);
        lock("src/main/java/theirs");
        lock("testdata/p2");
    }

    private void lock(String folder) throws IOException {
        locked = Files.setPosixFilePermissions(Files.createDirectories(sandbox.path(folder)), Set.of());
    }

    /** Root may read any folder, so it gives up that right first. */
    private Cli run(Object... args) throws Exception {
        ProcessBuilder builder = Cli.process(sandbox, List.of(), args);
        if (Files.isReadable(locked)) {
            builder.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search"));
        }
        return Cli.finish(builder.start());
    }

    @Test
    void eachCommandReplacesItsOwnEarlierFile() throws Exception {
        Path submit = sandbox.write("target/submit/p1074/Main.java", "old");
        Path picture = sandbox.write("target/draw/p1074/sample-1.svg", "old");
        assertThat(run("judge", 1074, "--case=sample-1").err()).isEmpty();
        assertThat(submit).content().contains("class Main");
        run("bundle", 1074).expect(Exit.SUCCESS);
        run("draw", 1074).expect(Exit.SUCCESS);
        assertThat(picture).content().contains("<svg");
        run("bundle", 1074, "-o", sandbox.problem(1074).source("Main")).expectError("will not overwrite");
    }

    @Test
    void onlyJudgeNeedsEveryFolderOfCases() throws Exception {
        lock("testdata/p1074/more");
        run("stress", 1074, "--cases=2").expect(Exit.SUCCESS);
        run("draw", 1074).expect(Exit.SUCCESS);
        run("judge", 1074).expectError("testdata/p1074/more: ");
    }
}
