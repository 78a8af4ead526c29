package planted.boundingbox;

import java.util.Scanner;

/** Wrong on purpose, for 2967: it takes the squares to sit in opposite corners of the bounding box. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "UTF-8");
        int rows = in.nextInt();
        int cols = in.nextInt();
        char[][] cells = new char[rows][];
        for (int row = 0; row < rows; row++) {
            cells[row] = in.next().toCharArray();
        }
        int top = rows;
        int left = cols;
        int bottom = 0;
        int right = 0;
        for (int cell = 0; cell < rows * cols; cell++) {
            if (cells[cell / cols][cell % cols] == 'x') {
                top = Math.min(top, cell / cols);
                left = Math.min(left, cell % cols);
                bottom = cell / cols;
                right = Math.max(right, cell % cols);
            }
        }
        boolean falling = cells[top][left] == 'x' && cells[bottom][right] == 'x';
        printGrown(cells, top, falling ? left : right, 1, falling ? 1 : -1);
        printGrown(cells, bottom, falling ? right : left, -1, falling ? -1 : 1);
    }

    private static void printGrown(char[][] cells, int row, int col, int down, int right) {
        int size = 1;
        while (isAllX(cells, row, col, down, right, size + 1)) {
            size++;
        }
        System.out.println((Math.min(row, row + down * (size - 1)) + 1) + " "
                + (Math.min(col, col + right * (size - 1)) + 1) + " " + size);
    }

    private static boolean isAllX(char[][] cells, int row, int col, int down, int right, int size) {
        for (int i = 0; i < size * size; i++) {
            int r = row + i / size * down;
            int c = col + i % size * right;
            if (r < 0 || r >= cells.length || c < 0 || c >= cells[0].length || cells[r][c] != 'x') {
                return false;
            }
        }
        return true;
    }
}
