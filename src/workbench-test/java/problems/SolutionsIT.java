package problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.MainClass;
import support.Streams;
import support.Streams.Printed;
import workbench.problem.StoredCase;

/** The shipped solutions on legal input. */
class SolutionsIT {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("support.MainClass#shipped")
    @interface EachSolution {}

    private static final List<UnaryOperator<String>> HABITS = List.of(
            text -> text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> "\uFEFF" + text,
            text -> text.replace(' ', '\t'),
            text -> text.replace(" ", "   "),
            text -> "\n" + text.replace("\n", "\n\n"),
            text -> text.replace("\n", "  \n "),
            text -> text.replace('\n', ' '),
            String::strip,
            text -> text + "\u001A",
            text -> "\uFEFF" + text.strip().replace("\n", " \t\r\n\r\n") + "\u001A");

    @EachSolution
    void matchesTheOfficialSamplesByteForByte(MainClass main) throws IOException {
        assertThat(samples(main))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(Streams.runMain(main.toString(), Streams.of(sample.input()))
                                .out())
                        .isEqualTo(Files.readString(sample.answerFiles().get(0))));
    }

    @EachSolution
    void readsInputAsPeopleSaveItAndAsPipesDeliverIt(MainClass main) throws IOException {
        StoredCase sample = samples(main).get(0);
        for (UnaryOperator<String> habit : HABITS) {
            byte[] input = habit.apply(sample.input()).getBytes(UTF_8);
            for (int chunk : new int[] {1, 2, 3, 7, input.length}) {
                assertThat(Streams.runMain(main.toString(), Streams.inChunks(input, () -> chunk)))
                        .isEqualTo(new Printed(sample.answer(), ""));
            }
        }
    }

    @EachSolution
    void answersTypedInputWithoutWaitingForItsEnd(MainClass main) throws IOException {
        StoredCase sample = samples(main).get(0);
        assertThat(Streams.runMain(main.toString(), Streams.typed(sample.input()))
                        .out())
                .isEqualTo(sample.answer());
    }

    @EachSolution
    void warnsOfDataAfterACompleteInput(MainClass main) throws IOException {
        StoredCase sample = samples(main).get(0);
        Printed printed = Streams.runMain(main.toString(), Streams.of(sample.input() + "\n7 7\n"));
        assertThat(printed.out()).isEqualTo(sample.answer());
        assertThat(printed.err())
                .hasLineCount(1)
                .startsWith("warning: line " + (sample.input().lines().count() + 2));
    }

    private static List<StoredCase> samples(MainClass main) throws IOException {
        return main.problem().caseFolder().cases().stream()
                .filter(stored -> stored.name().startsWith("sample-") && stored.hasAnswer())
                .toList();
    }
}
