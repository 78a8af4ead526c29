package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbench.Sandbox;

/** From the file that is open in an editor to the file to submit. */
@Timeout(300)
class EditLoopIT {
    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/a.in", "\uFEFF3");
        sandbox.write("testdata/p1/a.out", "yes");
    }

    private Path program(String name, String body) throws IOException {
        return sandbox.source("p1/" + name + ".java", """
                package p1; import java.io.*; import java.nio.file.*; import java.util.*;
                class %s { public static void main(String[] args) throws Exception { %s } }""".formatted(name, body));
    }

    @Test
    void theFileToSubmitIsAlwaysTheOneThatWasJudged() throws IOException {
        Path submit = sandbox.problem(1).submitFile();
        program("Main", "System.out.print(\"YES\");");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .contains("1: WA", "would pass with ignoreCase=true")
                .doesNotContain("Submit");
        assertThat(submit).content(UTF_8).contains("YES");
        Path other = program("Other", "System.out.print(\"yes\");");
        assertThat(Cli.run(sandbox, "judge", 1, "--source", other).expect(Exit.SUCCESS))
                .doesNotContain("Submit");
        assertThat(submit).content(UTF_8).contains("YES");
        program("Main", "System.out.print(\"yes\");");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).endsWith("target/submit/p1/Main.java\n");
        assertThat(submit).hasContent(Cli.run(sandbox, "bundle", 1, "-o", "-").expect(Exit.SUCCESS));
        program("Main", "broken");
        Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT);
        assertThat(submit).doesNotExist();
    }

    @Test
    void aPathStandsForItsProblemOrItsSolution() throws Exception {
        Path main = program("Main", "int first;");
        Path helper = sandbox.source("p1/Helper.java", "package p1; class Helper { /* void main() */ }");
        for (Path path : List.of(
                main, main.getParent(), helper, sandbox.path("testdata/p1"), sandbox.path("testdata/p1/a.in"))) {
            assertThat(Cli.run(sandbox, "bundle", path, "-o", "-").expect(Exit.SUCCESS))
                    .contains("first");
        }
        assertThat(Cli.run(sandbox, "bundle", program("Other", "int second;"), "-o", "-")
                        .expect(Exit.SUCCESS))
                .contains("second");
        ProcessBuilder here = Cli.process(sandbox, List.of(), "bundle", ".", "-o", "-")
                .directory(main.getParent().toFile());
        assertThat(Cli.finish(here.start()).expect(Exit.SUCCESS)).contains("first");
        Cli.run(sandbox, "judge", sandbox.source("lib/A.java", "")).expectError("is in no problem's folder");
        Cli.run(sandbox, "judge", sandbox.path("testdata")).expectError("is in no problem's folder");
    }

    @Test
    void debugTurnsAssertionsOnAndTheJudgesMarkOff() throws Exception {
        program(
                "Main",
                "System.out.print(System.getProperty(\"ONLINE_JUDGE\") + \" \" + Main.class.desiredAssertionStatus());");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1).start()).out())
                .isEqualTo("1 false");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1, "--debug")
                                .start())
                        .out())
                .isEqualTo("null true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.out.println(in.nextInt() * 2);                                     | 0 | solution:   6
            System.out.println(7);                                                    | 1 | the interactor exited with 4
            System.out.println(6); System.exit(5);                                    | 1 | the solution exited with 5
            System.out.println(7); while (true) {}                                    | 1 | the solution did not exit
            new PrintWriter(System.out).println(in.nextInt() * 2); in.next();         | 1 | a flush is probably missing
            """)
    void anInteractorTalksToTheSolution(String body, int exitCode, String line) throws IOException {
        program("Main", "Scanner in = new Scanner(System.in); " + body);
        Path interactor = program("Ask", """
                int n = Integer.parseInt(Files.readString(Path.of(args[0])));
                System.out.println(n);
                System.exit(new Scanner(System.in).nextInt() == 2 * n ? 0 : 4);""");
        Cli run = Cli.run(sandbox, "run", 1, sandbox.path("testdata/p1/a.in"), "--interactor", interactor);
        assertThat(run.expect(exitCode)).isEmpty();
        assertThat(run.err()).contains("interactor: 3\n", line);
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aSpecThatIsNewerThanTheJarIsNotBlamed() throws IOException {
        program("Main", "");
        Path choices = sandbox.with("kit").path("src/main/java/kit/Choices.java");
        Files.writeString(
                choices,
                Files.readString(choices)
                        .replace("interface Choices {", "interface Choices { default int newer() { return 1; }"));
        sandbox.source("p1/Spec.java", """
                package p1;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return "" + choices.newer(); }
                    public String bruteForce(String input) { return input; }
                }""");
        Cli.run(sandbox, "stress", 1).expectError("kit has changed since this workbench was built; rebuild it");
    }
}
