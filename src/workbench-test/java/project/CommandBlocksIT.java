package project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandBlocksIT {
    /** A block of commands, or the command that stands above its output. */
    private static final Pattern COMMANDS = Pattern.compile("(?s)(?<=```sh\n).*?(?=```)|(?<=```console\n\\$ )[^\n]*");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/add-a-problem.md",
                "docs/old-solutions.md",
                "docs/workbench.md",
                "docs/performance.md"
            })
    void holdNothingThatBashZshAndCmdReadDifferently(String page) throws IOException {
        assertThat(COMMANDS.matcher(Manual.text(page)).results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(block.group()).doesNotContainPattern("[#'$%;\\\\]|echo "));
    }
}
