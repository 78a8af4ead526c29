package workbench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbench.problem.Settings.Matching;

class ComparisonIT {
    private static final Matching EXACT = new Matching(true, false, Optional.empty());

    private static Matching within(String tolerance) {
        return new Matching(true, false, Optional.of(new BigDecimal(tolerance)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '1 2\\n3'                   | AC
            '1 2 \\r\\n3  \\r\\n\\n '  | AC
            '1 \\n2 3\\n'               | AC
            '1 2  \\n3\\n'              | PE
            '1 2  \\r\\n3\\n'            | PE
            '1 2\\t\\n3\\n'              | PE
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
        assertThat(Comparison.compare("1 2\n3\n", actual.translateEscapes(), EXACT)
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
        assertThat(Comparison.compare(expected, actual, within("1e-3")).verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "0.500000, 0.500001, AC",
        "0.250000, 0.250001, AC",
        "0.500000, 0.499999, AC",
        "0.500000, 0.5000010000000000001, WA",
        "3000000, 3000003, AC",
        "1, 1e99999999, WA",
        "1, 1e9999999999, WA"
    })
    void decidesTheBoundaryExactly(String expected, String actual, Verdict verdict) {
        assertThat(Comparison.compare(expected, actual, within("1e-6")).verdict())
                .isEqualTo(verdict);
    }

    @Test
    void countsTrailingSpacesBeyondTheAnswersOwn() {
        assertThat(Comparison.compare("*  \n**\n", "*   \n**\n", EXACT).accepted())
                .isTrue();
        assertThat(Comparison.compare("*  \n**\n", "*\n**\n", EXACT).accepted()).isTrue();
        assertThat(Comparison.compare("*\n* \n**\n", "*\n*   \n**\n", EXACT).reason())
                .startsWith("line 2: 3 trailing spaces");
    }

    @Test
    void namesInvisibleCharacters() {
        assertThat(Comparison.compare("3\u00A0", "\u200B3가", EXACT).reason())
                .isEqualTo("line 1: expected \"3<U+00A0>\", found \"<U+200B>3가\"");
    }

    @Test
    void showsTheFirstDifference() {
        assertThat(Comparison.compare("1\n2\n3", "1\n5\n6", EXACT).reason())
                .isEqualTo("line 2: expected \"2\", found \"5\"");
        String same = "(".repeat(500);
        assertThat(Comparison.compare(same + "0", same + "1", EXACT).reason())
                .contains("from character 481", "((0\"", "((1\"");
    }

    @ParameterizedTest
    @CsvSource({
        "0.333333, 0.3333333333, tolerance=1e-6",
        "3, 3.0, tolerance=1e-9",
        "3.14159, 3.14, tolerance=1e-3",
        "YES, yes, ignoreCase=true",
        "Yes 0.50001, YES 0.5, ignoreCase=true and tolerance=1e-5",
        "0.5, 0.6,",
        "0.5, 0.502,",
        "1000000007, 1000000008,",
        "YES 1, yes 2,",
        "A B, 'a  b',"
    })
    void namesTheSettingThatWouldPass(String expected, String actual, String remedy) {
        assertThat(Hint.settings(expected, actual, EXACT)).isEqualTo(Optional.ofNullable(remedy));
    }

    @Test
    void aVerticalTabAndAFormFeedAreBlanks() {
        assertThat(Comparison.compare("1 2 3", "1\u000B2\f3", new Matching(false, false, Optional.empty()))
                        .accepted())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "5000000000.0, 5.0E9, printf",
        "5000000000, 5.0E9, printf",
        "Yes 0.0001, YES 1.0E-4, printf",
        "0.333333 12345678.9012, 0.33333333 1.23456789E7, printf",
        "5.0E9, 5.000000001E9, tolerance",
        "1.0E9 0.5, 1.0E9 0.50001, tolerance",
        "5000000000.0, 6.0E9, ''"
    })
    void advisesPrintfForAnExponent(String expected, String actual, String advice) {
        String hint = Hint.of(expected, actual, EXACT).orElse("");
        assertThat(hint.contains("printf")).isEqualTo(advice.equals("printf"));
        assertThat(hint.contains("tolerance")).isEqualTo(advice.equals("tolerance"));
    }
}
