package project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import support.Checkout;

class CommandBlocksTest {
    private static final Pattern COMMANDS = Pattern.compile("(?s)```sh\n(.*?)```");

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/add-a-problem.md", "docs/workbench.md", "docs/performance.md"})
    void holdNothingThatBashZshAndCmdReadDifferently(String page) throws IOException {
        assertThat(COMMANDS.matcher(Files.readString(Checkout.REPOSITORY.root().resolve(page)))
                        .results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(block.group(1)).doesNotContainPattern("[#'$%;\\\\]|echo "));
    }
}
