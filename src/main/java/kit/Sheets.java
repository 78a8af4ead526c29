package kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntBinaryOperator;

/**
 * Inputs of the problems that cut a sheet {@code k}×{@code k} ways: a side N that is a power of k, then N rows of
 * one-digit cells from {@code low} to {@code high}, with a space between them if {@code spaced}.
 */
public record Sheets(int k, int low, int high, boolean spaced) {
    /** Each shape exposes a mistake of its own. */
    public enum Shape {
        ALL_LOW,
        ALL_HIGH,
        ALL_ZERO,
        ODD_LAST_CELL,
        ODD_CELL,
        /** Uniform blocks of every size. */
        BLOCKS,
        ROW_STRIPES,
        COLUMN_STRIPES,
        /** Parts that equal each other, though none is uniform. */
        TILES,
        RANDOM
    }

    /** A sheet of any shape that can be cut from {@code minLevels} to {@code maxLevels} times. */
    public String generate(int minLevels, int maxLevels, Choices choices) {
        int levels = choices.size(minLevels, maxLevels);
        // Half of all sheets are random, the shape with the most variety.
        Shape shape = choices.between(0, 1) == 0 ? Shape.RANDOM : choices.oneOf(List.of(Shape.values()));
        return text(levels, shape, choices);
    }

    /** The smallest sheets, a small random one, and every shape at the largest size. */
    public List<FixedCase> fixedCases(int minLevels, int maxLevels) {
        List<FixedCase> cases = new ArrayList<>();
        cases.add(fixed("smallest", minLevels, Shape.ALL_LOW));
        cases.add(fixed("smallest", minLevels, Shape.ALL_HIGH));
        cases.add(fixed("small", 1, Shape.ODD_LAST_CELL));
        cases.add(fixed("small", 2, Shape.RANDOM));
        for (Shape shape : Shape.values()) {
            if (shape != Shape.ALL_ZERO || (low < 0 && high > 0)) {
                cases.add(fixed("largest", maxLevels, shape));
            }
        }
        return cases;
    }

    /** The same sheet on every call, named after its size and shape. */
    public FixedCase fixed(String size, int levels, Shape shape) {
        String name = size + "-" + shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return new FixedCase(name, () -> text(levels, shape, Choices.seeded(levels)));
    }

    private String text(int levels, Shape shape, Choices choices) {
        byte[][] cells = cells((int) Math.pow(k, levels), shape, choices);
        StringBuilder text = new StringBuilder().append(cells.length).append('\n');
        char[] line = new char[3 * cells.length];
        for (byte[] row : cells) {
            int length = 0;
            for (int col = 0; col < row.length; col++) {
                if (spaced && col > 0) {
                    line[length++] = ' ';
                }
                if (row[col] < 0) {
                    line[length++] = '-';
                }
                line[length++] = (char) ('0' + Math.abs(row[col]));
            }
            text.append(line, 0, length).append('\n');
        }
        return text.toString();
    }

    private byte[][] cells(int n, Shape shape, Choices choices) {
        return switch (shape) {
            case ALL_LOW -> paint(n, (row, col) -> low);
            case ALL_HIGH -> paint(n, (row, col) -> high);
            case ALL_ZERO -> paint(n, (row, col) -> Math.max(low, Math.min(0, high)));
            case ODD_LAST_CELL -> oddCell(n, n - 1, n - 1, choices);
            case ODD_CELL -> oddCell(n, choices.between(0, n - 1), choices.between(0, n - 1), choices);
            case BLOCKS -> blocks(new byte[n][n], 0, 0, n, choices);
            case ROW_STRIPES -> paint(n, (row, col) -> row % k == k - 1 ? high : low);
            case COLUMN_STRIPES -> paint(n, (row, col) -> col % k == k - 1 ? high : low);
            case TILES -> paint(n, (row, col) -> (row + col) % k == 0 ? high : low);
            case RANDOM -> paint(n, (row, col) -> value(choices));
        };
    }

    private byte[][] oddCell(int n, int oddRow, int oddCol, Choices choices) {
        int usual = value(choices);
        int odd = low + (usual - low + choices.between(1, high - low)) % (high - low + 1);
        return paint(n, (row, col) -> row == oddRow && col == oddCol ? odd : usual);
    }

    private byte[][] blocks(byte[][] cells, int top, int left, int size, Choices choices) {
        // The top-left corner is always cut, so that every level has blocks.
        if (size > 1 && (top + left == 0 || choices.between(0, 2) > 0)) {
            for (int part = 0; part < k * k; part++) {
                blocks(cells, top + part / k * size / k, left + part % k * size / k, size / k, choices);
            }
        } else {
            byte value = (byte) value(choices);
            for (int row = top; row < top + size; row++) {
                Arrays.fill(cells[row], left, left + size, value);
            }
        }
        return cells;
    }

    /** Counts down from the highest value, so that a shrunk sheet has no needless minus signs. */
    private int value(Choices choices) {
        return high - choices.between(0, high - low);
    }

    private static byte[][] paint(int n, IntBinaryOperator valueAt) {
        byte[][] cells = new byte[n][n];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                cells[row][col] = (byte) valueAt.applyAsInt(row, col);
            }
        }
        return cells;
    }
}
