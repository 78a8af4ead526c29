package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;
import support.Planted;
import support.Untimed;
import workbench.judge.Result;
import workbench.judge.Verdict;

/** The Specs' generators lead to inputs as small as the smallest known. A slash ends a line. */
class CounterexamplesIT {
    @ParameterizedTest
    @CsvSource({
        "LAST_CELL, 3/1 1 1/1 1 1/1 1 0/",
        "BYTE_SUM, 4 8 0/",
        "BOUNDING_BOX, 3 4/xxx./xxxx/xxx./",
        "ERASING, 2 3/xxx/xxx/",
        "ONE_SQUARE, 1 1/x/"
    })
    void shrinksAPlantedMistake(Planted planted, String smallest) throws Exception {
        Result found = Untimed.search(Checkout.problem(planted.id), planted.source(), 2000)
                .counterexample()
                .orElseThrow();
        assertThat(found.outcome().verdict()).isEqualTo(Verdict.WA);
        assertThat(found.test().input()).hasSizeLessThanOrEqualTo(smallest.length());
    }
}
