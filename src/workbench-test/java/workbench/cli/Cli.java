package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import support.Untimed;
import workbench.Machine;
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
        return new Cli(exitCode, plain(out.toString(UTF_8)), plain(err.toString(UTF_8)));
    }

    /** Runs the command that a report of {@code stress} on problem 1 ends with. */
    static Cli repeat(Sandbox sandbox, String report) {
        String command = report.substring(report.lastIndexOf(" stress 1 "));
        return run(
                sandbox,
                Pattern.compile("\"([^\"]*)\"|\\S+")
                        .matcher(command)
                        .results()
                        .map(word -> word.group().replace("\"", ""))
                        .toArray());
    }

    /** The command in a JVM of its own, for what depends on real streams, flags and variables. */
    static ProcessBuilder process(Sandbox sandbox, List<String> flags, Object... args) {
        return new Program(Program.THIS_JAVA, flags, Machine.CLASS_PATH, Workbench.class.getName())
                .withFlags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .withFlags("-D" + ProcessProbe.BLIND + "=" + Boolean.getBoolean(ProcessProbe.BLIND))
                .builder(words(sandbox.repository, args));
    }

    static Cli finish(Process process) throws Exception {
        return finish(process, UTF_8);
    }

    /** Reads both pipes at once, because a pipe on Windows holds only 4 KB. */
    static Cli finish(Process process, Charset charset) throws Exception {
        FutureTask<String> err = new FutureTask<>(() -> drain(process.getErrorStream(), charset));
        new Thread(err).start();
        String out = drain(process.getInputStream(), charset);
        return new Cli(process.waitFor(), out, err.get());
    }

    /** Not with {@code readAllBytes}: on Windows, JDK 17 and 21 would ask the pipe for its length and position. */
    private static String drain(InputStream pipe, Charset charset) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        pipe.transferTo(bytes);
        return plain(bytes.toString(charset));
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

    private static String plain(String text) {
        return text.replace(System.lineSeparator(), "\n").replace(File.separatorChar, '/');
    }
}
