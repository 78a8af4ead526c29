package project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;

class WriteUpsIT {
    private static final Pattern CODE = Pattern.compile("(?s)```java\n(.*?)```");

    @ParameterizedTest
    @CsvSource({"1074, Main", "1780, TopDown", "1992, Main", "2630, Main", "2967, Main"})
    void showTheCodeAsItIsInTheSource(String id, String className) throws IOException {
        String page = Manual.text("docs/problems/" + id + ".md");
        String source = Files.readString(Checkout.REPOSITORY.problem(id).source(className));
        assertThat(CODE.matcher(page).results())
                .isNotEmpty()
                .allSatisfy(block ->
                        assertThat(source).contains("\n" + block.group(1).indent(4)));
    }
}
