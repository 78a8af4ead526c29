package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbench.Sandbox;
import workbench.compile.Solution;
import workbench.judge.Submission;
import workbench.process.Scratch;

/** The workbench as a process, with its own streams, locale and memory. */
@Timeout(300)
class RealProcessIT {
    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.source("p1/Main.java", """
                package p1;
                class Main { public static void main(String[] args) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    while (in.hasNext()) System.out.printf("합 %.2f%n", 1 / in.nextDouble());
                } }""");
        sandbox.write("testdata/p1/a.in", "\uFEFF0.5\r\n");
        sandbox.write("testdata/p1/a.out", "합 2.00");
        sandbox.write("testdata/p1/problem.properties", "title=색종이");
    }

    private ProcessBuilder command(Object... args) {
        return Cli.process(sandbox, List.of(), args);
    }

    @Test
    void runAnswersEachLineAsItIsTypedAndFailsWithTheSolution() throws Exception {
        sandbox.source("p2/Main.java", "broken");
        Process run = command("run", 1).start();
        try (OutputStream keys = run.getOutputStream()) {
            keys.write("4\n".getBytes(UTF_8));
            keys.flush();
            assertThat(run.inputReader(UTF_8).readLine()).isEqualTo("합 0.25");
            keys.write("oops\n".getBytes(UTF_8));
        }
        Cli ended = Cli.finish(run);
        assertThat(ended.expect(Exit.VERDICT)).isEmpty();
        assertThat(ended.err()).contains("InputMismatchException", "(Main.java:4)");

        Cli broken = Cli.run(sandbox, "run", 2);
        assertThat(broken.expect(Exit.VERDICT)).isEmpty();
        assertThat(broken.err()).contains("2: CE");
    }

    @Test
    void runTakesAFileAsItWasSaved() throws Exception {
        assertThat(Cli.finish(
                        command("run", 1, sandbox.path("testdata/p1/a.in")).start()))
                .isEqualTo(new Cli(0, "합 2.00\n", ""));
        Cli.run(sandbox, "run", 1, sandbox.path("missing")).expectError("no such file");
    }

    @Test
    void aVerdictDependsOnNoLocaleAndAPipeGetsNoColour() throws Exception {
        ProcessBuilder judge = Cli.process(sandbox, List.of("-Dpicocli.ansi=true"), "judge", 1);
        // Under this locale, Java itself cannot open a path that is not ASCII.
        if (String.join("", judge.command()).matches("\\p{ASCII}*")) {
            judge.environment().put("LC_ALL", "C");
        }
        assertThat(Cli.finish(judge.start()).expect(Exit.SUCCESS))
                .contains("색종이", "1: AC")
                .doesNotContain("\u001B");
    }

    /** A flag stands for the user's locale, since a system may have no German one installed. */
    @Test
    void theJudgedJvmOverridesTheUsersLocale() throws Exception {
        try (Scratch scratch = Scratch.create()) {
            ProcessBuilder judged = Submission.of(Solution.of(sandbox.problem(1), Optional.empty()), scratch)
                    .program()
                    .builder();
            judged.command().addAll(1, List.of("-Duser.language=de", "-Duser.country=DE", "-Dstdout.encoding=MS949"));
            Process process =
                    judged.redirectInput(sandbox.write("in", "0.5").toFile()).start();
            assertThat(Cli.finish(process).expect(0)).isEqualTo("합 2.00\n");
        }
    }

    @Test
    void aConsoleGetsItsOwnEncodingButABundleStaysUtf8() throws Exception {
        List<String> console = List.of("-Dsun.stdout.encoding=ms949");
        Cli report = Cli.finish(Cli.process(sandbox, console, "judge", 1).start(), Charset.forName("MS949"));
        assertThat(report.out()).contains("색종이");
        assertThat(Cli.finish(Cli.process(sandbox, console, "bundle", 1, "-o", "-")
                                .start())
                        .expect(Exit.SUCCESS))
                .contains("합");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnErrorAndAClosedPipeIsNot() throws Exception {
        Cli.finish(command("--help")
                        .redirectOutput(Redirect.appendTo(new File("/dev/full")))
                        .start())
                .expectError("cannot write to standard output");
        Process piped = command("bundle", 1, "-o", "-").start();
        piped.getInputStream().close();
        assertThat(piped.getErrorStream()).isEmpty();
        assertThat(piped.waitFor()).isZero();
    }

    @Test
    void namesACaseTooLargeForMemory() throws Exception {
        sandbox.write("testdata/p1/a.out", "1 ".repeat(5 << 20));
        Cli.finish(Cli.process(sandbox, List.of("-Xmx64m"), "judge", 1).start())
                .expectError("a.out: too large; with the memory of this Java (java -Xmx), the limit is ");
    }

    @Test
    void saysThatItNeedsAJdk() throws Exception {
        Cli.finish(Cli.process(sandbox, List.of("--limit-modules=java.se"), "judge")
                        .start())
                .expectError("needs a JDK");
    }
}
