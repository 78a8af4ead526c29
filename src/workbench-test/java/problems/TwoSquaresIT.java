package problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import common.InputException;
import common.Square;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import support.Checkout;

/** The shipped solution of 2967, exhaustively on small grids. A picture is a bit for each cell, in reading order. */
class TwoSquaresIT {
    private record Grid(int rows, int cols) {
        long cells(Square square) {
            assertTrue(square.row + square.size <= rows && square.col + square.size <= cols && square.size > 0);
            long cells = 0;
            for (int row = square.row; row < square.row + square.size; row++) {
                cells |= ((1L << square.size) - 1) << (row * cols + square.col);
            }
            return cells;
        }

        Set<Long> legalPictures() {
            List<Long> squares = new ArrayList<>();
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    for (int size = 1; row + size <= rows && col + size <= cols; size++) {
                        squares.add(cells(new Square(row, col, size)));
                    }
                }
            }
            Set<Long> pictures = new HashSet<>();
            squares.forEach(first -> squares.forEach(second -> pictures.add(first | second)));
            return pictures;
        }

        Square[] solve(long picture) {
            byte[][] cells = new byte[rows][cols];
            for (int cell = 0; cell < rows * cols; cell++) {
                cells[cell / cols][cell % cols] = (byte) (((picture >> cell) & 1) == 1 ? 'x' : '.');
            }
            return solveByName(cells);
        }
    }

    @BeforeAll
    static void skipAMainThatWasReplaced() {
        Checkout.problem(2967);
    }

    /** By name, so that this test still compiles after the owner has replaced the Main. */
    private static Square[] solveByName(byte[][] cells) {
        try {
            Constructor<?> finder = Class.forName("p2967.SquareFinder").getDeclaredConstructor(byte[][].class);
            Method solve = Class.forName("p2967.Main").getDeclaredMethod("solve", finder.getDeclaringClass());
            finder.setAccessible(true);
            solve.setAccessible(true);
            return (Square[]) solve.invoke(null, finder.newInstance((Object) cells));
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof InputException refusal ? refusal : new IllegalStateException(e);
        }
    }

    private static List<Grid> gridsUpTo(int side) {
        List<Grid> grids = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            grids.add(new Grid(i / side + 1, i % side + 1));
        }
        return grids;
    }

    @Test
    void solvesEveryLegalPictureUpTo7x7() {
        int solved = 0;
        for (Grid grid : gridsUpTo(7)) {
            for (long picture : grid.legalPictures()) {
                Square[] two = grid.solve(picture);
                assertEquals(picture, grid.cells(two[0]) | grid.cells(two[1]), grid::toString);
                assertTrue(two[0].row * 7 + two[0].col <= two[1].row * 7 + two[1].col, "in reading order");
                solved++;
            }
        }
        assertThat(solved).isEqualTo(43_452);
    }

    @Test
    void refusesEveryOtherPictureUpTo4x4() {
        for (Grid grid : gridsUpTo(4)) {
            Set<Long> legal = grid.legalPictures();
            for (long cells = 0; cells < 1L << (grid.rows * grid.cols); cells++) {
                long picture = cells;
                if (!legal.contains(picture)) {
                    assertThrows(InputException.class, () -> grid.solve(picture));
                }
            }
        }
    }
}
