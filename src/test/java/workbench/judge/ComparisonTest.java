package workbench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '1 2\\n3'                   | AC
            '1 2 \\t\\r\\n3\\r\\n\\n '  | AC
            '1\\n2 3\\n'                | AC
            '1  2\\n3\\n'               | PE
            '1\\t2\\n3\\n'              | PE
            '1 2\\n\\n3\\n'             | PE
            '1 2\\n 3\\n'               | PE
            '\\n1 2\\n3\\n'             | PE
            '1  2\\n4\\n'               | WA
            '1 2\\n'                    | WA
            '1 2\\n3\\n4'               | WA
            '12\\n3\\n'                 | WA
            '1.0 2\\n3\\n'              | WA
            ''                          | WA
            """)
    void followsTheJudgesRules(String actual, Verdict verdict) {
        assertThat(Comparison.compare("1 2\n3\n", actual.translateEscapes(), OptionalDouble.empty())
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0.5009, AC",
        "0.5, 0.502, WA",
        "1000, 1.0009e3, AC",
        "1000, 1002, WA",
        "1, NaN, WA",
        "1, 1f, WA",
        "1e999, 1, WA",
        "yes, yes, AC"
    })
    void allowsAnAbsoluteOrRelativeError(String expected, String actual, Verdict verdict) {
        assertThat(Comparison.compare(expected, actual, OptionalDouble.of(1e-3)).verdict())
                .isEqualTo(verdict);
    }

    @Test
    void showsTheFirstDifference() {
        assertThat(Comparison.compare("1\n2\n3", "1\n5\n6", OptionalDouble.empty())
                        .reason())
                .isEqualTo("line 2: expected \"2\", found \"5\"");
        String same = "(".repeat(500);
        assertThat(Comparison.compare(same + "0", same + "1", OptionalDouble.empty())
                        .reason())
                .contains("from character 481", "((0\"", "((1\"");
    }
}
