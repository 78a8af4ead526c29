package problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;
import kit.Choices;
import kit.ProblemSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import support.Checkout;
import support.Streams;
import support.Streams.Printed;
import workbench.problem.StoredCase;

/** The solutions on legal input. */
class SolutionsTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @ValueSource(ints = {1074, 1780, 1992, 2630, 2967})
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
    void matchesTheOfficialSamplesByteForByte(int id) throws IOException {
        assertThat(samples(id))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(Streams.answer(id, sample.input()))
                        .isEqualTo(Files.readString(sample.answerFile())));
    }

    @EachSolution
    void agreesWithTheBruteForceOnSeededInputs(int id) {
        ProblemSpec spec = Checkout.spec(Checkout.problem(id)).orElseThrow();
        for (int seed = 0; seed < 300; seed++) {
            assertRight(id, spec, spec.generate(rarelyLarge(id, seed)), "seed " + seed);
        }
    }

    @EachSolution
    void readsInputAsPeopleSaveItAndAsPipesDeliverIt(int id) throws IOException {
        StoredCase sample = samples(id).get(0);
        for (UnaryOperator<String> habit : HABITS) {
            byte[] input = habit.apply(sample.input()).getBytes(UTF_8);
            for (int chunk : new int[] {1, 2, 3, 7, input.length}) {
                assertThat(Streams.runMain(id, Streams.inChunks(input, () -> chunk)))
                        .isEqualTo(new Printed(sample.answer(), ""));
            }
        }
    }

    @EachSolution
    void answersTypedInputWithoutWaitingForItsEnd(int id) throws IOException {
        StoredCase sample = samples(id).get(0);
        assertThat(Streams.runMain(id, Streams.typed(sample.input())).out()).isEqualTo(sample.answer());
    }

    @EachSolution
    void warnsOfDataAfterACompleteInput(int id) throws IOException {
        StoredCase sample = samples(id).get(0);
        Printed printed = Streams.runMain(id, Streams.of(sample.input() + "\n7 7\n"));
        assertThat(printed.out()).isEqualTo(sample.answer());
        assertThat(printed.err())
                .hasLineCount(1)
                .startsWith("warning: line " + (sample.input().lines().count() + 2));
    }

    @Test
    void goesPastTheJudgesBounds() {
        // One odd cell leaves k² - 1 pieces at each level.
        assertThat(Streams.answer(1780, oddLastCell(6561))).isEqualTo("0\n" + 8 * 8 + "\n1\n");
        assertThat(Streams.answer(2630, oddLastCell(4096))).isEqualTo(3 * 12 + "\n1\n");
        assertThat(Streams.answer(2630, "1\n1\n")).isEqualTo("0\n1\n");
        assertThat(Streams.answer(1074, "31 2147483647 2147483647")).isEqualTo((1L << 62) - 1 + "\n");
        assertThat(Streams.answer(1074, "31 1073741824 1")).isEqualTo((1L << 61) + 1 + "\n");
        assertThat(Streams.answer(1992, "4096\n" + ("0".repeat(2048) + "1".repeat(2048) + "\n").repeat(4096)))
                .isEqualTo("(0101)\n");
        String picture = ("x".repeat(1999) + ".\n").repeat(1999) + ".".repeat(1999) + "x\n";
        assertThat(Streams.answer(2967, "2000 2000\n" + picture)).isEqualTo("1 1 1999\n2000 2000 1\n");
    }

    private static String oddLastCell(int n) {
        String start = "0 ".repeat(n - 1);
        return n + "\n" + (start + "0\n").repeat(n - 1) + start + "1\n";
    }

    /** The largest inputs of 1780 take a good part of a second each, and BundlesTest has them. */
    private static Choices rarelyLarge(int id, int seed) {
        Choices random = Choices.seeded(seed);
        return new Choices() {
            @Override
            public long between(long min, long max) {
                return random.between(min, max);
            }

            @Override
            public int size(int min, int max) {
                return between(min, id == 1780 ? (seed < 10 ? 6 : 4) : max);
            }
        };
    }

    private static void assertRight(int id, ProblemSpec spec, String input, String name) {
        String expected = spec.bruteForce(input);
        String actual = Streams.answer(id, input);
        if (spec.checker().isPresent()) {
            assertThat(spec.checker().get().fault(input, expected, expected))
                    .as(name)
                    .isEmpty();
            assertThat(spec.checker().get().fault(input, expected, actual))
                    .as(name)
                    .isEmpty();
        } else {
            assertThat(actual).as(name).isEqualTo(expected);
        }
    }

    private static List<StoredCase> samples(int id) throws IOException {
        return Checkout.problem(id).storedCases().stream()
                .filter(stored -> stored.name().startsWith("sample-"))
                .toList();
    }
}
