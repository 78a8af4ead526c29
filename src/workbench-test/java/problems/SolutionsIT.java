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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import support.Checkout;
import support.MainClass;
import support.OneProblem;
import support.Streams;
import support.Streams.Printed;
import workbench.judge.Grader;
import workbench.judge.Outcome;
import workbench.problem.StoredCase;

/** The shipped solutions on legal input. */
@Tag(OneProblem.EACH_PROBLEM)
class SolutionsTest {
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

    static List<Integer> shippedProblems() throws IOException {
        return MainClass.shipped().stream()
                .map(main -> Integer.valueOf(main.problem().id().text()))
                .distinct()
                .toList();
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("shippedProblems")
    void agreesWithTheBruteForceOnSeededInputs(int id) throws IOException {
        ProblemSpec spec = Checkout.spec(id);
        List<MainClass> mains = MainClass.of(Checkout.problem(id));
        for (int seed = 0; seed < 300; seed++) {
            assertRight(mains, spec, spec.generate(rarelyLarge(id, seed)), "seed " + seed);
        }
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

    /** The largest inputs of 1780 take a good part of a second each, and the fixed cases have them. */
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

    /** Runs every solution of a problem in this JVM, which the shipped ones allow. */
    static void assertRight(List<MainClass> mains, ProblemSpec spec, String input, String name) {
        Grader grader = new Grader(mains.get(0).problem().settings(), spec.checker());
        String expected = spec.bruteForce(input);
        assertThat(grader.check(input, expected, expected).accepted()).as(name).isTrue();
        for (MainClass main : mains) {
            Outcome outcome = grader.check(
                    input,
                    expected,
                    Streams.runMain(main.toString(), Streams.of(input)).out());
            assertThat(outcome.accepted())
                    .as("%s on %s: %s", main, name, outcome.reason())
                    .isTrue();
        }
    }

    private static List<StoredCase> samples(MainClass main) throws IOException {
        return main.problem().caseFolder().cases().stream()
                .filter(stored -> stored.name().startsWith("sample-"))
                .toList();
    }
}
