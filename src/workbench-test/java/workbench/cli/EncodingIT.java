package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Sandbox;
import workbench.problem.StoredCase;

/** {@code new --from} with files from Korean Windows. */
class EncodingIT {
    /** Its second letter is in code page 949, but not in EUC-KR. */
    private static final String WORD = "색똠";

    private Sandbox sandbox;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
    }

    private Path old(String path, String text, String charset) throws IOException {
        return Files.write(sandbox.write("old/" + path, ""), text.getBytes(charset));
    }

    private Path solution(int id, String printed, String charset) throws IOException {
        return old(
                id + "/Main.java",
                "public class Main {\r\n public static void main(String[] a) { System.out.println(" + printed
                        + "); } }",
                charset);
    }

    private void sample(int id, String charset) throws IOException {
        old(id + "/input.txt", WORD, charset);
        old(id + "/output.txt", WORD, charset);
    }

    @Test
    void theSecondCommandAddsOnlyWhatTheFirstLeftBehind() throws IOException {
        solution(7001, '"' + WORD + '"', "UTF-8");
        sample(7001, "UTF-8");
        solution(7002, '"' + WORD + '"', "MS949");
        sample(7002, "MS949");
        solution(7003, "Help.WORD", "MS949");
        old("7003/Help.java", "class Help { static String WORD = \"" + WORD + "\"; }", "MS949");
        sample(7003, "MS949");
        solution(7004, "new java.util.Scanner(System.in).next()", "MS949");
        sample(7004, "MS949");
        Path old = sandbox.path("old");

        assertThat(Cli.run(sandbox, "new", "--from", old).expect(Exit.SUCCESS))
                .containsOnlyOnce("--encoding")
                .doesNotContain("save it")
                .endsWith(" new --from \"" + Shell.path(old) + "\" --encoding MS949\n2 adopted, 3 skipped\n");
        assertThat(Cli.run(sandbox, "new", "--from", old, "--encoding", "MS949").expect(Exit.SUCCESS))
                .contains("7004 exists; its cases were added", "2 adopted")
                .doesNotContain("--encoding");

        assertThat(Cli.run(sandbox, "judge").expect(Exit.SUCCESS)).contains("4 of 4 problems accepted");
        assertThat(sandbox.repository.problems())
                .allSatisfy(problem ->
                        assertThat(problem.caseFolder().cases()).singleElement().returns(WORD, StoredCase::answer));
    }

    @Test
    void oneFileGetsItsWholeCommandAndIsReadStrictly() throws IOException {
        Path file = solution(7001, '"' + WORD + '"', "MS949");
        Path broken = Files.write(sandbox.path("Broken.java"), new byte[] {'/', '/', (byte) 0xFF, '\n'});

        Cli refused = Cli.run(sandbox, "new", 1, "--title", "Sum", "--from", file);

        refused.expect(Exit.ERROR);
        assertThat(refused.err())
                .hasLineCount(2)
                .contains("Main.java: not UTF-8 text", " new 1 \"--title=Sum\" --from ", "--encoding MS949");
        Cli.run(sandbox, "new", 1, "--from", broken, "--encoding", "MS949").expectError("Broken.java: not MS949 text");
        Cli.run(sandbox, "new", 1, "--from", file, "--encoding", "korean?").expectError("no encoding 'korean?'");
        Cli.run(sandbox, "new", 1, "--encoding", "MS949").expectError("needs --from");
        Cli.run(sandbox, "new", 1, "--from", file, "--encoding", "ms949").expect(Exit.SUCCESS);
        assertThat(Files.readString(sandbox.problem(1).source("Main"))).contains(WORD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cp949", "CP949", "949"})
    void theUsualNamesOfTheCodePageKeepABackslash(String name) throws IOException {
        String printed = '"' + WORD + "\\n\"";

        Cli.run(sandbox, "new", 1, "--from", solution(7001, printed, "MS949"), "--encoding", name)
                .expect(Exit.SUCCESS);

        assertThat(Files.readString(sandbox.problem(1).source("Main"))).contains(printed);
    }

    @Test
    void theCommandToAdoptByHandHasTheFlagOnlyForAFileThatNeedsIt() throws IOException {
        String source = "class Any { public static void main(String[] a) { System.out.println(\"짝수\"); } }";
        old("Modern.java", source, "UTF-8");
        old("Eclipse.java", source, "MS949");

        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old"), "--encoding", "MS949")
                        .expect(Exit.SUCCESS))
                .contains("Eclipse.java\" --encoding MS949\n", "Modern.java\"\n");
    }
}
