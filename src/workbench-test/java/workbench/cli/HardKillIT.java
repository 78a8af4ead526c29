package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Machine;
import workbench.Sandbox;

/** Every JVM ends soon after the workbench, even if the workbench had no time to clean up. */
@Timeout(300)
class HardKillIT {
    /** The compiler would leave such loops with no point at which the JVM can halt. They end after some minutes. */
    private static final String ENDLESS = """
            package p1; import java.nio.file.*;
            class %s {
                static long sum(int n) {
                    long sum = 0;
                    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int k = 0; k < n; k++) sum += (i ^ j) %% (k + 1);
                    return sum;
                }
                public static void main(String[] args) throws Exception {
                    System.out.println(sum(200) + sum(200));
                    Files.writeString(Path.of("%s"), "");
                    System.out.println(sum(4000));
                }
            }""";

    @ParameterizedTest
    @ValueSource(strings = {"run", "judge", "stress", "dialogue"})
    void leavesNoJvmRunning(String command, @TempDir Path folder) throws Exception {
        Sandbox sandbox = new Sandbox(folder).with("kit");
        Path started = sandbox.path("started");
        sandbox.write("testdata/p1/problem.properties", "timeLimitSeconds=60\nrelease=11");
        sandbox.write("testdata/p1/a.in", "");
        sandbox.source("p1/Main.java", ENDLESS.formatted("Main", Shell.path(started)));
        Path other = sandbox.source("p1/Other.java", ENDLESS.formatted("Other", Shell.path(started)));
        sandbox.source("p1/Spec.java", """
                package p1;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return "1"; }
                    public String bruteForce(String input) { return input; }
                }""");
        Object[] words =
                command.equals("dialogue") ? new Object[] {"run", 1, "--interactor", other} : new Object[] {command, 1};
        Process workbench = Cli.process(sandbox, List.of("-Djava.io.tmpdir=" + folder), words)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        while (Files.notExists(started)) {
            assertThat(workbench.isAlive()).isTrue();
            Thread.sleep(10);
        }
        List<ProcessHandle> jvms =
                workbench.descendants().filter(Machine::isRunningJvm).toList();
        try {
            workbench.destroyForcibly().waitFor();
            // A wide margin, because this is no test of speed.
            for (int wait = 0; wait < 200 && jvms.stream().anyMatch(Machine::isRunningJvm); wait++) {
                Thread.sleep(100);
            }
            assertThat(jvms).isNotEmpty().noneMatch(Machine::isRunningJvm);
        } finally {
            jvms.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
