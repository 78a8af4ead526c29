package p2967;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecTest {
    private static Optional<String> fault(String output) {
        return new Spec().checker().orElseThrow().fault("3 4\r\nxxx.\r\nxxx.\r\n....", "1 1 2\n1 2 2\n", output);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1 2\n1 2 2\n", "1 2 2\r\n1 1 2"})
    void checkerAcceptsEitherOrder(String output) {
        assertThat(fault(output)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                      | expected six numbers
            1 1 2                   | expected six numbers
            1 1 2 1 2 2 1           | expected six numbers
            1 1 2 1 2 two           | expected six numbers
            1 1 2 1 2 -2            | expected six numbers
            1 1 2 1 2 4294967298    | expected six numbers
            1 1 2 1 3 1             | row 2, column 3 is an x that no square covers
            1 1 3 1 1 1             | row 3, column 1 is a dot inside a square
            1 1 2 1 2 0             | square 1 2 0 does not lie on the grid
            0 0 2 1 2 2             | square 0 0 2 does not lie on the grid
            1 1 2 1 4 2             | square 1 4 2 does not lie on the grid
            1 1 2 1 1 999999999     | does not lie on the grid
            """)
    void checkerRejectsWrongAnswers(String output, String reason) {
        assertThat(fault(output)).hasValueSatisfying(fault -> assertThat(fault).contains(reason));
    }
}
