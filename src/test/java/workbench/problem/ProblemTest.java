package workbench.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.ToolException;
import workbench.process.Limits;

/** What users store in {@code testdata}. Every later release must still read the texts here. */
class ProblemTest {
    private Problem problem;

    @BeforeEach
    void createFolder(@TempDir Path root) throws IOException {
        problem = new Repository(root).locate("1");
        Files.createDirectories(problem.dataFolder());
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(problem.dataFolder().resolve(name), text);
    }

    @Test
    void findsCasesAndTheirAnswers() throws IOException {
        write("a.in", "\uFEFF1\r\n");
        write("a.out", "\uFEFF2\u001A");
        write("b.v2.in", "3");
        write("b.v2.ans", "4");
        write("lonely.in", "5");
        List<StoredCase> cases = problem.storedCases();
        assertThat(cases).extracting(StoredCase::name).containsExactly("a", "b.v2", "lonely");
        assertThat(cases).extracting(StoredCase::input).containsExactly("1\r\n", "3", "5");
        assertThat(cases.subList(0, 2)).extracting(StoredCase::answer).containsExactly("2", "4");
        assertThatThrownBy(cases.get(2)::answer).hasMessageContaining("lonely.in has no answer");
    }

    @Test
    void readsEveryKey() throws IOException {
        write(
                "problem.properties",
                "\uFEFFtitle=색종이\r\nlink=https://example.org/1\r\n\r\ntimeLimitSeconds = 0.5 \r\n"
                        + "# a comment\r\nmemoryLimitMb=512\t\r\nextraTime=false\r\ntolerance=1e-6\r\nrelease=11");
        assertThat(problem.settings())
                .isEqualTo(new Settings(
                        "색종이", new Limits(Duration.ofMillis(500), 512L << 20), OptionalDouble.of(1e-6), 11));
    }

    @Test
    void addsTheAllowanceForJavaToTheDefaults() {
        assertThat(problem.settings())
                .isEqualTo(new Settings("", new Limits(Duration.ofSeconds(5), 528L << 20), OptionalDouble.empty(), 8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timeLimitSeconds=0,5",
                "timeLimitSeconds=0",
                "memoryLimitMb=1.5",
                "extraTime=no",
                "tolerance=NaN",
                "release=7",
                "tolerence=0.1"
            })
    void namesTheFileAndTheKeyOfABadSetting(String line) throws IOException {
        write("problem.properties", line);
        assertThatThrownBy(problem::settings)
                .isInstanceOf(ToolException.class)
                .hasMessageContainingAll("problem.properties", line.substring(0, line.indexOf('=')));
    }
}
