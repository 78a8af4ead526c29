package workbench.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.ToolException;
import workbench.problem.Settings.Matching;
import workbench.process.Limits;

/** What users store in {@code testdata}. Every later release must still read the texts here. */
class ProblemIT {
    private Problem problem;

    @BeforeEach
    void createFolder(@TempDir Path root) throws IOException {
        problem = new Repository(root).locate("1");
        Files.createDirectories(problem.dataFolder());
    }

    private void write(String name, String text) throws IOException {
        Path file = problem.dataFolder().resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    @Test
    void findsCasesAndTheirAnswers() throws IOException {
        write("a.in", "\uFEFF1\r\n");
        write("a.out", "\uFEFF2\u001A");
        write("b.v2.in", "3");
        write("b.v2.ans", "4");
        write("lonely.in", "5");
        List<StoredCase> cases = problem.caseFolder().cases();
        assertThat(cases).extracting(StoredCase::name).containsExactly("a", "b.v2", "lonely");
        assertThat(cases).extracting(StoredCase::input).containsExactly("1\r\n", "3", "5");
        assertThat(cases.subList(0, 2)).extracting(StoredCase::answer).containsExactly("2", "4");
        assertThat(cases.get(2).hasAnswer()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "01, 01.a, 01",
        "secret/1.in, secret/1.ans, secret/1",
        "input1.txt, output1.txt, input1.txt",
        "input/input00.txt, output/output00.txt, input/input00.txt",
        "task.in.1a, task.out.1a, task.in.1a",
        "B.IN, B.OUT, B"
    })
    void findsCasesAsArchivesNameThem(String input, String answer, String name) throws IOException {
        write(input, "in");
        write(answer, "out");
        assertThat(problem.caseFolder().cases())
                .singleElement()
                .returns(name, StoredCase::name)
                .returns("in", StoredCase::input)
                .returns("out", StoredCase::answer);
        assertThat(problem.caseFolder().unused()).isEmpty();
    }

    @Test
    void ordersCasesNaturallyIgnoresDotFilesAndNamesTheRest() throws IOException {
        for (String name :
                "10.in 2.in 1.in ._1.in .git/3.in problem.properties 1.in.bak 7.out old/4.in".split(" ", -1)) {
            write(name, "");
        }
        assertThat(problem.caseFolder().cases()).extracting(StoredCase::name).containsExactly("1", "2", "10");
        assertThat(problem.caseFolder().unused())
                .extracting(file -> file.getFileName().toString())
                .containsExactly("1.in.bak", "7.out", "4.in");
    }

    @Test
    void refusesTwoAnswersThatDiffer() throws IOException {
        write("a.in", "");
        write("a.out", "1\r\n2\r\n");
        write("a.ans", "1\n2");
        StoredCase both = problem.caseFolder().cases().get(0);
        assertThat(both.answer().lines()).containsExactly("1", "2");
        write("a.ans", "1\n3");
        assertThatThrownBy(both::answer).hasMessageContainingAll("a.out", "a.ans", "differ");
    }

    @Test
    void readsEveryKey() throws IOException {
        write(
                "problem.properties",
                "\uFEFFtitle=색종이\r\nlink=https://example.org/1\r\n\r\ntimeLimitSeconds = 0.5 \r\n"
                        + "# a comment\r\nmemoryLimitMb=512\t\r\nextraTime=false\r\ntolerance=1e-6\r\nrelease=11");
        assertThat(problem.settings())
                .returns("색종이", Settings::title)
                .returns(new Limits(Duration.ofMillis(500), 1040L << 20, 23 << 20, 0), Settings::limits)
                .returns(new Matching(true, false, Optional.of(new BigDecimal("1e-6"))), Settings::matching)
                .returns(11, Settings::release);
    }

    /** The value is the CRC-32 of "classMain{intn;}". */
    @Test
    void aStoredChecksumKeepsItsMeaning() throws IOException {
        write("problem.properties", "mainChecksum=fb1d2dd1");
        Files.createDirectories(problem.sourceFolder());
        Files.writeString(problem.source("Main"), "// mine\r\nclass Main { int n; }");

        assertThat(Template.isMainUntouched(problem)).isTrue();
    }

    @Test
    void addsTheAllowanceForJavaToTheDefaults() throws IOException {
        assertThat(problem.settings())
                .returns(new Limits(Duration.ofSeconds(5), 528L << 20, 23 << 20, 0), Settings::limits)
                .returns(new Matching(true, false, Optional.empty()), Settings::matching)
                .returns(8, Settings::release);
        write("problem.properties", "extraMemory=false");
        assertThat(problem.settings().limits()).isEqualTo(new Limits(Duration.ofSeconds(5), 256L << 20, 23 << 20, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "Baekjoon, 5, 528, true, -Xss512m",
        "atcoder, 2, 256, false, -Xss256m",
        "codeforces, 2, 256, false, -Xss64M",
        "jungol, 2, 256, true, -Xss256m",
        "cses.fi, 2, 256, true, -Xss256m"
    })
    void theJudgePicksAllowanceSpacingAndFlags(String judge, int seconds, long megabytes, boolean strict, String stack)
            throws IOException {
        write("problem.properties", "ignoreCase=true\njudge=" + judge);
        assertThat(problem.settings().limits())
                .returns(Duration.ofSeconds(seconds), Limits::time)
                .returns(megabytes << 20, Limits::memoryBytes);
        assertThat(problem.settings().matching()).isEqualTo(new Matching(strict, true, Optional.empty()));
        assertThat(problem.settings().flags()).contains(stack);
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
                "tolerence=0.1",
                "extraMemory=1",
                "io=sockets",
                "release=8\nrelease=11"
            })
    void namesTheFileAndTheKeyOfABadSetting(String line) throws IOException {
        write("problem.properties", line);
        assertThatThrownBy(problem::settings)
                .isInstanceOf(ToolException.class)
                .hasMessageContainingAll("problem.properties", line.substring(0, line.indexOf('=')));
    }
}
