package common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kit.Choices;
import kit.NaiveSheet;
import kit.Sheets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Streams;

class QuadrantsTest {
    @ParameterizedTest
    @CsvSource({"2, 7, 0, 1", "3, 4, -1, 1", "4, 3, 5, 7", "5, 3, -9, 9", "8, 2, 0, 3"})
    void countsAndSplitsLikeTheBruteForce(int k, int levels, int low, int high) {
        Quadrants quadrants = new Quadrants(k);
        for (int seed = 0; seed < 100; seed++) {
            String sheet = new Sheets(k, low, high, true).generate(0, levels, Choices.seeded(seed));
            long[] expected = new NaiveSheet(sheet)
                    .countPieces(k, low, high)
                    .lines()
                    .mapToLong(Long::parseLong)
                    .toArray();
            assertThat(quadrants.countBlocks(rows(sheet, low, high)))
                    .as("seed %d", seed)
                    .isEqualTo(expected);

            long[] visited = new long[expected.length];
            quadrants.split(rows(sheet, low, high).nextSquare(), (square, value) -> visited[value - low]++);
            assertThat(visited).as("seed %d", seed).isEqualTo(expected);
        }
    }

    @Test
    void reportsStepsInOrderAndLeavesADeclinedSquareUncut() {
        List<String> steps = new ArrayList<>();
        byte[][] cells = {{1, 1, 0, 0}, {1, 1, 0, 0}, {0, 1, 2, 2}, {0, 0, 2, 2}};
        new Quadrants(2).split(cells, new Quadrants.Visitor() {
            @Override
            public void block(Square square, int value) {
                steps.add(value + " at " + square.row + "," + square.col);
            }

            @Override
            public boolean beforeCut(Square square) {
                steps.add("cut " + square.size + "?");
                return square.size > 2;
            }

            @Override
            public void afterCut(Square square) {
                steps.add("done " + square.size);
            }
        });
        assertThat(steps).containsExactly("cut 4?", "1 at 0,0", "0 at 0,2", "cut 2?", "2 at 2,2", "done 4");
    }

    @Test
    void descendsByTheDigitsOfRowAndColumn() {
        Quadrants ninths = new Quadrants(3);
        Square[] parts = ninths.descend(3, 19, 5); // 201 and 012 in base 3
        assertThat(Arrays.stream(parts).map(ninths::indexOf)).containsExactly(6, 1, 5);
        assertThat(parts)
                .allMatch(part -> part.contains(19, 5))
                .extracting(Square::area)
                .containsExactly(81L, 9L, 1L);
    }

    @Test
    void checksItsPreconditions() {
        Quadrants quarters = new Quadrants(2);
        assertThatIllegalArgumentException().isThrownBy(() -> new Quadrants(1));
        assertThatIllegalArgumentException().isThrownBy(() -> quarters.parts(new Square(0, 0, 3)));
        assertThatIllegalArgumentException().isThrownBy(() -> quarters.split(new byte[6][6], (square, value) -> {}));
        assertThatIllegalArgumentException().isThrownBy(() -> quarters.split(new byte[2][4], (square, value) -> {}));
        assertThatIllegalArgumentException().isThrownBy(() -> quarters.countBlocks(rows("3 0 0 0 0 0 0 0 0 0", 0, 1)));
        assertThatIllegalArgumentException().isThrownBy(() -> quarters.descend(2, 4, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> quarters.descend(32, 0, 0));
    }

    private static Rows rows(String sheet, int low, int high) {
        Tokenizer in = new Tokenizer(Streams.of(sheet));
        return in.rows(in.nextInt(), low, high);
    }
}
