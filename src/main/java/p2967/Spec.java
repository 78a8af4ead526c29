package p2967;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import kit.Checker;
import kit.Choices;
import kit.FixedCase;
import kit.ProblemSpec;

/** Two squares on a grid of up to 100×100. Any two squares that make the picture are a right answer. */
public final class Spec implements ProblemSpec {
    private static final int MAX = 100;

    /** A square as the output gives it: 1-based. */
    private record Plot(int row, int col, int size) {
        @Override
        public String toString() {
            return row + " " + col + " " + size;
        }
    }

    /** A grid and its x cells, numbered in reading order. */
    private record Grid(int rows, int cols, BitSet marked) {
        static Grid of(int rows, int cols, Plot... plots) {
            BitSet marked = new BitSet();
            for (Plot plot : plots) {
                for (int row = plot.row - 1; row < plot.row - 1 + plot.size; row++) {
                    marked.set(row * cols + plot.col - 1, row * cols + plot.col - 1 + plot.size);
                }
            }
            return new Grid(rows, cols, marked);
        }

        static Grid parse(String input) {
            String[] words = input.strip().split("\\s+", 3);
            String cells = words[2].replaceAll("\\s", "");
            Grid grid = of(Integer.parseInt(words[0]), Integer.parseInt(words[1]));
            for (int cell = 0; cell < grid.rows * grid.cols; cell++) {
                grid.marked.set(cell, cells.charAt(cell) == 'x');
            }
            return grid;
        }

        boolean holds(Plot plot) {
            return Math.min(plot.size, Math.min(plot.row, plot.col)) >= 1
                    && plot.size <= Math.min(rows - plot.row, cols - plot.col) + 1;
        }

        boolean isAllMarked(Plot plot) {
            for (int row = plot.row - 1; row < plot.row - 1 + plot.size; row++) {
                int first = row * cols + plot.col - 1;
                if (marked.nextClearBit(first) < first + plot.size) {
                    return false;
                }
            }
            return true;
        }

        String text() {
            StringBuilder text = new StringBuilder(rows + " " + cols + "\n");
            for (int cell = 0; cell < rows * cols; cell++) {
                text.append(marked.get(cell) ? 'x' : '.').append(cell % cols == cols - 1 ? "\n" : "");
            }
            return text.toString();
        }
    }

    @Override
    public String generate(Choices choices) {
        int rows = choices.size(1, MAX);
        int cols = choices.size(1, MAX);
        return Grid.of(rows, cols, plot(rows, cols, choices), plot(rows, cols, choices))
                .text();
    }

    private static Plot plot(int rows, int cols, Choices choices) {
        int size = choices.between(1, Math.min(rows, cols));
        return new Plot(choices.between(1, rows - size + 1), choices.between(1, cols - size + 1), size);
    }

    @Override
    public List<FixedCase> fixedCases() {
        return List.of(
                fixed("smallest", 1, 1, new Plot(1, 1, 1), new Plot(1, 1, 1)),
                fixed("one-row", 1, MAX, new Plot(1, 2, 1), new Plot(1, MAX, 1)),
                fixed("one-column", MAX, 1, new Plot(99, 1, 1), new Plot(MAX, 1, 1)),
                fixed("largest-full", MAX, MAX, new Plot(1, 1, MAX), new Plot(1, 1, MAX)),
                fixed("largest-and-last-cell", MAX, MAX, new Plot(1, 1, 99), new Plot(MAX, MAX, 1)),
                fixed("largest-nested", MAX, MAX, new Plot(5, 9, 80), new Plot(20, 20, 30)),
                fixed("largest-wide-overlap", MAX, MAX, new Plot(1, 1, 99), new Plot(1, 2, 99)),
                fixed("largest-tall-overlap", MAX, MAX, new Plot(1, 2, 70), new Plot(31, 2, 70)),
                fixed("largest-down-left", MAX, MAX, new Plot(1, 2, 99), new Plot(2, 1, 99)),
                fixed("largest-off-the-corners", MAX, MAX, new Plot(1, 1, 60), new Plot(20, 81, 20)),
                fixed("largest-bump-left", MAX, MAX, new Plot(1, 11, 90), new Plot(30, 10, 40)),
                fixed("largest-bump-on-top", MAX, MAX, new Plot(1, 30, 40), new Plot(2, 1, 99)),
                fixed("largest-touching", MAX, MAX, new Plot(1, 1, 50), new Plot(1, 51, 49)),
                new FixedCase("largest-random", () -> generate(Choices.largest(1))));
    }

    private static FixedCase fixed(String name, int rows, int cols, Plot first, Plot second) {
        return new FixedCase(name, () -> Grid.of(rows, cols, first, second).text());
    }

    /** Tries every pair of squares that cannot grow: a smaller square at the same corner covers nothing more. */
    @Override
    public String bruteForce(String input) {
        Grid grid = Grid.parse(input);
        List<Plot> plots = new ArrayList<>();
        grid.marked.stream().forEach(cell -> {
            int row = cell / grid.cols + 1;
            int col = cell % grid.cols + 1;
            int size = Math.min(grid.rows - row, grid.cols - col) + 1;
            while (!grid.isAllMarked(new Plot(row, col, size))) {
                size--;
            }
            plots.add(new Plot(row, col, size));
        });
        for (Plot first : plots) {
            for (Plot second : plots) {
                if (Grid.of(grid.rows, grid.cols, first, second).equals(grid)) {
                    return first + "\n" + second + "\n";
                }
            }
        }
        throw new IllegalArgumentException("no two squares make this picture");
    }

    @Override
    public Optional<Checker> checker() {
        return Optional.of((input, expected, actual) -> fault(Grid.parse(input), actual.strip()));
    }

    private static Optional<String> fault(Grid grid, String output) {
        if (!output.matches("\\d{1,9}(\\s+\\d{1,9}){5}")) {
            return Optional.of("expected six numbers: row, column and size, twice");
        }
        int[] n =
                Arrays.stream(output.split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Plot[] plots = {new Plot(n[0], n[1], n[2]), new Plot(n[3], n[4], n[5])};
        for (Plot plot : plots) {
            if (!grid.holds(plot)) {
                return Optional.of("square " + plot + " does not lie on the grid");
            }
        }
        BitSet wrong = Grid.of(grid.rows, grid.cols, plots).marked;
        wrong.xor(grid.marked);
        return wrong.stream()
                .boxed()
                .findFirst()
                .map(cell -> "row " + (cell / grid.cols + 1) + ", column " + (cell % grid.cols + 1)
                        + (grid.marked.get(cell) ? " is an x that no square covers" : " is a dot inside a square"));
    }
}
