package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kit.Choices;
import kit.ProblemSpec;
import org.junit.jupiter.api.Test;
import support.Checkout;
import workbench.spec.Draft;

/** Shrinking from large failures, with generators that have no code for it. */
class ShrinkerIT {
    record TextSpec(Function<Choices, String> text) implements ProblemSpec {
        @Override
        public String generate(Choices choices) {
            return text.apply(choices);
        }

        @Override
        public String bruteForce(String input) {
            return input;
        }
    }

    private static String shrink(ProblemSpec spec, long seed, Inputs.FailureTest test) throws Exception {
        Choices random = Choices.largest(seed);
        Draft draft = Draft.generate(spec, new long[0], random);
        while (!test.fails(draft.input())) {
            draft = Draft.generate(spec, new long[0], random);
        }
        List<String> steps = new ArrayList<>(List.of(draft.input()));
        new Shrinker(
                        (prefix, rest) -> Draft.generate(spec, prefix, rest.choices()),
                        draft,
                        input -> test.fails(input) && steps.add(input))
                .shrink(Duration.ofMinutes(1));
        return steps.get(steps.size() - 1);
    }

    @Test
    void findsTheTwoItemsOfAListThatMatter() throws Exception {
        ProblemSpec lists = new TextSpec(choices -> IntStream.range(0, choices.size(1, 200))
                .mapToObj(i -> String.valueOf(choices.between(0, 999)))
                .collect(Collectors.joining(" ")));
        for (int seed = 0; seed < 5; seed++) {
            assertThat(shrink(
                            lists,
                            seed,
                            input -> Arrays.stream(input.split(" "))
                                            .filter(item -> Integer.parseInt(item) >= 990)
                                            .count()
                                    >= 2))
                    .isEqualTo("990 990");
        }
    }

    @Test
    void lowersTwoChoicesThatMustMoveTogether() throws Exception {
        ProblemSpec pairs = new TextSpec(choices -> choices.size(0, 5000) + " " + choices.size(0, 5000));
        assertThat(shrink(pairs, 1, input -> input.matches("(\\d\\d+) \\1"))).isEqualTo("10 10");
    }

    @Test
    void copesWithTheWholeRangeOfLongAndWithRetries() throws Exception {
        ProblemSpec differentPair = new TextSpec(choices -> {
            long first = choices.between(0, Long.MAX_VALUE);
            long second = first;
            while (second == first) {
                second = choices.between(0, Long.MAX_VALUE);
            }
            return first + " " + second + (choices.between(Long.MIN_VALUE, Long.MAX_VALUE) < 0 ? "" : " more");
        });
        assertThat(shrink(differentPair, 1, input -> Long.parseLong(input.split(" ", 2)[0]) > Integer.MAX_VALUE))
                .isEqualTo("2147483648 0");
    }

    @Test
    void shrinksASheetFromTheLargestSize() throws Exception {
        for (int seed = 0; seed < 3; seed++) {
            ProblemSpec sheets = Checkout.spec(2630);
            String input = shrink(
                    sheets,
                    seed,
                    sheet -> sheets.bruteForce(sheet)
                                    .lines()
                                    .mapToInt(Integer::parseInt)
                                    .sum()
                            > 4);
            assertThat(input).startsWith("4\n");
        }
    }
}
