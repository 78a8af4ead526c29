package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import support.Checkout;
import support.Streams;

/** The shipped solution of 1074, exhaustively on small boards. */
class ZOrderIT {
    @Test
    void solutionAndSpecAgreeWithAWalkOfEveryCell() {
        for (int n = 1; n <= 5; n++) {
            List<String> cells = new ArrayList<>();
            walk(0, 0, 1 << n, cells);
            for (int position = 0; position < cells.size(); position++) {
                String input = n + " " + cells.get(position);
                assertThat(Streams.answer(1074, input)).as(input).isEqualTo(position + "\n");
                assertThat(Checkout.spec(1074).bruteForce(input)).as(input).isEqualTo(position + "\n");
            }
        }
    }

    private static void walk(int row, int col, int size, List<String> cells) {
        if (size == 1) {
            cells.add(row + " " + col);
            return;
        }
        int half = size / 2;
        walk(row, col, half, cells);
        walk(row, col + half, half, cells);
        walk(row + half, col, half, cells);
        walk(row + half, col + half, half, cells);
    }
}
