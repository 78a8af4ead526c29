package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbench.Machine;
import workbench.Sandbox;

/** The interactor asks for the double of 3. */
@Timeout(300)
class InteractorIT {
    private static final String PROGRAM = """
            package p1; import java.io.*; import java.nio.file.*; import java.util.*;
            class %s { public static void main(String[] args) throws Exception {
                Scanner in = new Scanner(System.in); %s } }""";

    private Sandbox sandbox;
    private Object[] command;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        Path interactor = sandbox.source("p1/Ask.java", PROGRAM.formatted("Ask", """
                int n = Integer.parseInt(Files.readString(Path.of(args[0])));
                System.out.println(n);
                System.exit(in.nextInt() == 2 * n ? 0 : 4);"""));
        command = new Object[] {"run", 1, sandbox.write("a.in", "\uFEFF3"), "--interactor", interactor};
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.out.println(in.nextInt() * 2);            | 0 | solution:   6
            System.out.println(7);                           | 1 | the interactor exited with 4
            System.out.println(6); System.exit(5);           | 1 | the solution exited with 5
            System.out.println(6); new Thread(() -> args[5].length()).start(); | 1 | the solution crashed in a thread
            new Thread(() -> args[5].length()).start();      | 1 | the solution crashed in a thread: it failed first
            System.out.println(6); new Error().printStackTrace(); | 0 | solution:   6
            System.out.println(7); while (true) {}           | 1 | the solution did not exit
            in.next(); args[5].length();                     | 1 | the solution exited with 1: it failed first/the interactor exited with 1 after that: it only lost its input
            in.next(); System.out.println(7); in.next();     | 1 | the interactor exited with 4: it failed first/the solution exited with 1 after that: it only lost its input
            """)
    void showsTheDialogueAndWhoFailed(String body, int exitCode, String lines) throws IOException {
        sandbox.source("p1/Main.java", PROGRAM.formatted("Main", body));
        Cli run = Cli.run(sandbox, command);
        assertThat(run.expect(exitCode)).isEmpty();
        assertThat(run.err()).contains("interactor: 3\n", lines.replace('/', '\n'));
        assertThat(Machine.childJvms()).isEmpty();
    }

    /** As a process, because the two programs write their exceptions straight to the real standard error. */
    @Test
    void endingTwoProgramsThatWaitShowsOnlyTheHint() throws Exception {
        String unflushed = "new PrintWriter(System.out).println(in.nextInt() * 2);"
                + " while (System.in.read() >= 0) {} System.err.write('!'); System.err.flush();";
        sandbox.source("p1/Main.java", PROGRAM.formatted("Main", unflushed));
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), command).start()))
                .isEqualTo(
                        new Cli(
                                Exit.VERDICT,
                                "",
                                "interactor: 3\nboth programs waited for input, and were stopped; a flush is probably missing\n"));
    }
}
