package problems;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import support.Checkout;
import support.Streams;

/** The solutions go past the judge's bounds, to the limits that the README gives. */
class LargeInputIT {
    @ParameterizedTest
    @ValueSource(strings = {"Main", "TopDown"})
    void paperCount(String className) {
        // One odd cell leaves k² - 1 pieces at each level.
        assertThat(Streams.runMain(Checkout.problem(1780).name() + "." + className, Streams.of(oddLastCell(6561)))
                        .out())
                .isEqualTo("0\n" + 8 * 8 + "\n1\n");
    }

    @Test
    void theOthers() {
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
}
