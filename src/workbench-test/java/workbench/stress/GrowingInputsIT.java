package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import kit.Choices;
import kit.ProblemSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.judge.Answer;
import workbench.spec.Draft;

class GrowingInputsIT {
    private static GrowingInputs inputs(long seed, Function<Choices, String> text) {
        ProblemSpec spec = new ShrinkerIT.TextSpec(text);
        return new GrowingInputs((prefix, rest) -> Draft.generate(spec, prefix, rest.choices()), seed);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 10, 80, 2000})
    void aRunOfAnyLengthGoesFromTheSmallestSizesToTheLargest(int cases) {
        for (int seed = 0; seed < 10; seed++) {
            GrowingInputs inputs = inputs(seed, choices -> choices.size(1, 9) + " " + choices.size(1, 1_000_000_000));
            assertThat(IntStream.range(0, cases).mapToObj(done -> inputs.next(done / (double) cases)))
                    .startsWith("1 1")
                    .contains("9 1000000000");
            assertThat(inputs.remark()).isEmpty();
            assertThat(inputs.warning()).isEmpty();
            assertThat(inputs.isRepeatable()).isTrue();
        }
    }

    @Test
    void aRunThatEndsTooSoonSaysSo() {
        GrowingInputs inputs = inputs(1, choices -> "" + choices.size(1, 1000));
        inputs.next(0);
        inputs.next(0.1);
        assertThat(inputs.remark()).contains("too soon");
    }

    @Test
    void randomnessFromElsewhereIsNotRepeatable() {
        Random own = new Random(1);
        GrowingInputs inputs = inputs(1, choices -> choices.size(1, 9) + " " + own.nextInt(2));
        inputs.next(0);
        assertThat(inputs.isRepeatable()).isFalse();
    }

    /** The numbers of a search's second half, for a brute force that answers only some numbers. */
    private static List<Long> laterNumbers(Function<Choices, String> text, LongPredicate isAnswered) {
        GrowingInputs inputs = inputs(1, text);
        List<Long> numbers = new ArrayList<>();
        for (int done = 0; done < 2000; done++) {
            long number = Long.parseLong(inputs.next(done / 2000.0));
            inputs.note(isAnswered.test(number) ? Answer.Kind.GIVEN : Answer.Kind.DECLINED);
            numbers.add(number);
        }
        return numbers.subList(1000, 2000);
    }

    @Test
    void manyInputsStayNearWhatTheBruteForceTakes() {
        assertThat(laterNumbers(choices -> "" + choices.size(1, 100_000), n -> n <= 20))
                .contains(20L)
                .filteredOn(n -> n > 4 && n <= 20)
                .hasSizeGreaterThan(100);
        assertThat(laterNumbers(choices -> "" + choices.between(1, 1_000_000_000), n -> n <= 1000))
                .filteredOn(n -> n > 4 && n <= 1000)
                .hasSizeGreaterThan(100)
                .anyMatch(n -> n > 990);
    }

    @ParameterizedTest
    @EnumSource(names = {"DECLINED", "GAVE_UP"})
    void aGeneratorThatRetriesUntilItsValuesDifferComesToAnEnd(Answer.Kind overEight) {
        Function<Choices, String> distinct = choices -> {
            int count = choices.between(2, 50);
            Set<Integer> values = new HashSet<>();
            for (int tries = 0; values.size() < count; tries++) {
                assertThat(tries).isLessThan(100_000);
                values.add(choices.between(1, 100));
            }
            return "" + count;
        };
        for (int seed = 0; seed < 10; seed++) {
            GrowingInputs inputs = inputs(seed, distinct);
            for (int done = 0; done < 300; done++) {
                inputs.note(Integer.parseInt(inputs.next(done / 300.0)) > 8 ? overEight : Answer.Kind.GIVEN);
            }
        }
    }

    @Test
    void noDeclineKeepsTheLargeInputsAway() {
        for (LongPredicate isAnswered :
                List.<LongPredicate>of(n -> n % 2 == 1, n -> n > 5000, n -> n <= 20, n -> n < 9 || n > 5000)) {
            assertThat(laterNumbers(choices -> "" + choices.size(1, 100_000), isAnswered))
                    .anyMatch(n -> n > 90_000);
        }
    }
}
