package problems;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;
import support.MainClass;
import workbench.process.Limits;
import workbench.process.Program;
import workbench.process.Run;
import workbench.process.Runner;
import workbench.process.Scratch;

/** The solutions on bad input, as real processes. A slash ends a line. */
class BadInputIT {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1780 | ''                  | line 1, column 1: expected N (an integer from 1 to 6561), found the end
            1780 | 6/                  | expected N (a power of 3), found "6"
            1780 | 19683/              | expected N (an integer from 1 to 6561), found "19683"
            1780 | 3/0 0 0/0 2 0/0 0 0 | line 3, column 3: expected a cell (an integer from -1 to 1), found "2"
            1992 | 2/01/0 1/           | line 3, column 1: expected a row of length 2, found one of length 1
            2630 | 8192/               | expected N (an integer from 1 to 4096)
            2630 | 2/0 1/              | line 3, column 1: expected a cell (an integer from 0 to 1), found the end
            1074 | 32 0 0              | expected N (an integer from 1 to 31)
            1074 | 2 1 4               | column 5: expected c (an integer from 0 to 3)
            2967 | 1 2001/             | expected C (an integer from 1 to 2000)
            2967 | 2 3/xxx/xx/         | line 3, column 1: expected a row of length 3, found one of length 2
            2967 | 1 5/x.x.x/more      | no two squares make this picture
            2967 | 1 1/./              | the picture has no x
            """)
    void getsOneLineAndExitCodeTwo(int id, String input, String message) throws Exception {
        for (MainClass main : MainClass.of(Checkout.problem(id))) {
            assertRefused(main.run(input.replace('/', '\n')), message);
        }
    }

    @Test
    void namesUtf16(@TempDir Path folder) throws Exception {
        Path input = Files.writeString(folder.resolve("input"), "\uFEFF2 3 1\r\n", UTF_16LE);
        try (Scratch scratch = Scratch.create()) {
            Program main = new MainClass(Checkout.problem(1074), "Main").program(scratch);
            assertRefused(Runner.run(main, input, Limits.GENEROUS), "UTF-16");
        }
    }

    private static void assertRefused(Run run, String message) {
        assertThat(run.errors()).hasLineCount(1).startsWith("bad input: ").contains(message);
        assertThat(run.output()).isEmpty();
        assertThat(run.ending().exitCode()).isEqualTo(2);
    }
}
