package workbench;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import support.Untimed;
import workbench.compile.Executable;
import workbench.compile.Solution;
import workbench.problem.Problem;
import workbench.problem.SourceText;
import workbench.process.Program;

/** Stands in for {@code mvn test} in a sandbox. It prints each failure, and then the counts. */
public final class MvnTest {
    private MvnTest() {}

    /** Compiles every problem's Main into {@code target/classes}, and runs the problems' tests in a new JVM. */
    public static String run(Sandbox sandbox, String... flags) throws Exception {
        for (Problem problem : sandbox.repository.problems()) {
            Executable main =
                    Executable.of(Solution.of(problem, Optional.empty()).withRelease(17));
            for (Map.Entry<String, byte[]> code : main.classes().byName().entrySet()) {
                Path file = sandbox.path("target/classes/" + code.getKey().replace('.', '/') + ".class");
                Files.createDirectories(file.getParent());
                Files.write(file, code.getValue());
            }
        }
        Path log = sandbox.path("log");
        new Program(
                        Program.THIS_JAVA,
                        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
                        Machine.CLASS_PATH,
                        MvnTest.class.getName())
                // No result in a test may depend on how busy the machine is.
                .withFlags("-D" + Untimed.GENERATED_SECONDS + "=600")
                .withFlags(flags)
                .builder()
                .directory(sandbox.repository.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        return SourceText.read(log);
    }

    public static void main(String[] args) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass("problems.TestdataTest"))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        summary.getFailures().forEach(failure -> System.out.println(failure.getException()));
        System.out.printf(
                "%d passed, %d failed, %d skipped",
                summary.getTestsSucceededCount(), summary.getTotalFailureCount(), summary.getTestsAbortedCount());
    }
}
