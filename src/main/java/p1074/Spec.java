package p1074;

import java.util.List;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemSpec;

/** N = 1 to 15, and a cell of the board. */
public final class Spec implements ProblemSpec {
    private static final int MAX_N = 15;
    private static final int LAST = (1 << MAX_N) - 1;

    @Override
    public String generate(Choices choices) {
        int n = choices.size(1, MAX_N);
        return input(n, choices.between(0, (1 << n) - 1), choices.between(0, (1 << n) - 1));
    }

    @Override
    public List<FixedCase> fixedCases() {
        return List.of(
                fixed("smallest-top-right", 1, 0, 1),
                fixed("smallest-bottom-left", 1, 1, 0),
                fixed("smallest-last", 1, 1, 1),
                fixed("largest-first", MAX_N, 0, 0),
                fixed("largest-top-right", MAX_N, 0, LAST),
                fixed("largest-bottom-left", MAX_N, LAST, 0),
                fixed("largest-last", MAX_N, LAST, LAST),
                fixed("largest-before-centre", MAX_N, LAST / 2, LAST / 2),
                fixed("largest-after-centre", MAX_N, LAST / 2 + 1, LAST / 2 + 1),
                fixed("largest-alternating-bits", MAX_N, 0x5555, 0x2AAA),
                new FixedCase("largest-random", () -> generate(Choices.largest(1))));
    }

    /** A walk of 2^30 cells is too slow, so this interleaves the bits of r and c. A test checks it against a walk. */
    @Override
    public String bruteForce(String input) {
        String[] numbers = input.strip().split("\\s+", -1);
        return (2 * spreadBits(numbers[1]) + spreadBits(numbers[2])) + "\n";
    }

    /** Reading binary digits in base 4 puts a zero bit before each. */
    private static long spreadBits(String number) {
        return Long.parseLong(Long.toBinaryString(Long.parseLong(number)), 4);
    }

    private static FixedCase fixed(String name, int n, int row, int col) {
        return new FixedCase(name, () -> input(n, row, col));
    }

    private static String input(int n, int row, int col) {
        return n + " " + row + " " + col + "\n";
    }
}
