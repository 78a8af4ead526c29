package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import support.Untimed;
import workbench.Sandbox;
import workbench.problem.Repository;
import workbench.process.ProcessProbe;
import workbench.process.Program;
import workbench.spec.TimeBudgets;

/** One run of the command line, with LF line ends and forward slashes on every system. */
record Cli(int exitCode, String out, String err) {
    static Cli run(Sandbox sandbox, Object... args) {
        return run(sandbox.repository, Untimed.BUDGETS, args);
    }

    static Cli run(Repository repository, TimeBudgets budgets, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new StandardStream(out, UTF_8), new StandardStream(err, UTF_8), false);
        int exitCode = new Workbench(terminal, budgets).execute(words(repository, args));
        return new Cli(exitCode, plain(out.toByteArray()), plain(err.toByteArray()));
    }

    /** The command in a JVM of its own, for what depends on real streams, flags and variables. */
    static ProcessBuilder process(Sandbox sandbox, List<String> flags, Object... args) {
        return new Program(Program.THIS_JAVA, flags, System.getProperty("java.class.path"), Workbench.class.getName())
                .withFlags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .withFlags("-D" + ProcessProbe.BLIND + "=" + Boolean.getBoolean(ProcessProbe.BLIND))
                .builder(words(sandbox.repository, args));
    }

    /** Waits for a process that prints little on standard error. */
    static Cli finish(Process process) throws IOException, InterruptedException {
        String out = plain(process.getInputStream().readAllBytes());
        String err = plain(process.getErrorStream().readAllBytes());
        return new Cli(process.waitFor(), out, err);
    }

    /** The output of a run that must end with {@code expected}. */
    String expect(int expected) {
        assertThat(exitCode).as("%s%s", out, err).isEqualTo(expected);
        return out;
    }

    void expectError(String message) {
        assertThat(expect(Exit.ERROR)).isEmpty();
        assertThat(err).hasLineCount(1).startsWith("error: ").contains(message);
    }

    private static String[] words(Repository repository, Object... args) {
        return Stream.concat(Stream.of("--root", repository.root()), Stream.of(args))
                .map(Object::toString)
                .toArray(String[]::new);
    }

    private static String plain(byte[] text) {
        return new String(text, UTF_8).replace(System.lineSeparator(), "\n").replace(File.separatorChar, '/');
    }
}
