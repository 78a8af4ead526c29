package p2967;

import common.InputException;
import common.Square;

/** Finds squares of x cells in a grid of x and dots, from the largest one at each top-left corner. */
final class SquareFinder {
    /** The rows and columns that some cells span, both ends included. */
    static final class Box {
        int top = Integer.MAX_VALUE;
        int left = Integer.MAX_VALUE;
        int bottom = -1;
        int right = -1;

        boolean isEmpty() {
            return bottom < 0;
        }
    }

    final int rows;
    final int cols;
    /** The side of the largest square at each corner: 0 on a dot, and on an extra last row and column. */
    private final int[][] side;

    SquareFinder(byte[][] cells) {
        rows = cells.length;
        cols = cells[0].length;
        side = new int[rows + 1][cols + 1];
        for (int row = rows - 1; row >= 0; row--) {
            int[] here = side[row];
            int[] below = side[row + 1];
            for (int col = cols - 1; col >= 0; col--) {
                if (cells[row][col] == 'x') {
                    here[col] = 1 + Math.min(here[col + 1], Math.min(below[col], below[col + 1]));
                }
            }
        }
    }

    boolean isMarked(int row, int col) {
        return side[row][col] > 0;
    }

    /** The largest square whose corner is the first x in reading order. */
    Square firstSquare() {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (isMarked(row, col)) {
                    return new Square(row, col, side[row][col]);
                }
            }
        }
        throw new InputException("the picture has no x, so no two squares make it");
    }

    /** The bounding box of the x cells outside {@code square}. */
    Box boxOutside(Square square) {
        Box box = new Box();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (side[row][col] == 0) {
                    continue;
                }
                if (square.contains(row, col)) {
                    col += square.size - 1; // the rest of the square's row
                } else {
                    box.top = Math.min(box.top, row);
                    box.left = Math.min(box.left, col);
                    box.bottom = row;
                    box.right = Math.max(box.right, col);
                }
            }
        }
        return box;
    }

    /** The first square of x cells, in reading order, that holds {@code box}. */
    Square squareAround(Box box) {
        for (int row = 0; row <= box.top; row++) {
            for (int col = 0; col <= box.left; col++) {
                if (row + side[row][col] > box.bottom && col + side[row][col] > box.right) {
                    return new Square(row, col, side[row][col]);
                }
            }
        }
        throw new InputException("no two squares make this picture: after the first, none covers the x cells left in"
                + " rows " + (box.top + 1) + " to " + (box.bottom + 1) + ", columns " + (box.left + 1) + " to "
                + (box.right + 1));
    }
}
