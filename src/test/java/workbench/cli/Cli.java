package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import support.Sandbox;
import workbench.problem.Repository;

/** One run of the command line, with LF line ends and forward slashes on every system. */
record Cli(int exitCode, String out, String err) {
    static Cli run(Sandbox sandbox, Object... args) {
        return run(sandbox.repository, args);
    }

    static Cli run(Repository repository, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.concat(Stream.of("--root", repository.root()), Stream.of(args))
                .map(Object::toString)
                .toArray(String[]::new);
        int exitCode = new Workbench(new PrintWriter(out), new PrintWriter(err)).execute(words);
        return new Cli(exitCode, plain(out), plain(err));
    }

    /** The output of a run that must end with {@code expected}. */
    String expect(int expected) {
        assertThat(exitCode).as(out + err).isEqualTo(expected);
        return out;
    }

    void expectError(String message) {
        assertThat(expect(Exit.ERROR)).isEmpty();
        assertThat(err).hasLineCount(1).startsWith("error: ").contains(message);
    }

    private static String plain(StringWriter text) {
        return text.toString().replace(System.lineSeparator(), "\n").replace(File.separatorChar, '/');
    }
}
