package planted.onesquare;

import java.util.Scanner;

/** Wrong on purpose, for 2967: it looks only for two different squares, so one alone gets no output. */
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
        String picture = "";
        for (char[] row : cells) {
            picture += new String(row);
        }
        int first = picture.indexOf('x');
        int size = grow(cells, first / cols, first % cols);
        for (int second = first + 1; second < rows * cols; second++) {
            int other = grow(cells, second / cols, second % cols);
            boolean covers = other > 0;
            for (int cell = 0; cell < rows * cols && covers; cell++) {
                covers = picture.charAt(cell) == '.'
                        || holds(first, size, cell, cols)
                        || holds(second, other, cell, cols);
            }
            if (covers) {
                System.out.println((first / cols + 1) + " " + (first % cols + 1) + " " + size);
                System.out.println((second / cols + 1) + " " + (second % cols + 1) + " " + other);
                return;
            }
        }
    }

    private static boolean holds(int corner, int size, int cell, int cols) {
        int down = cell / cols - corner / cols;
        int right = cell % cols - corner % cols;
        return down >= 0 && down < size && right >= 0 && right < size;
    }

    private static int grow(char[][] cells, int top, int left) {
        int size = 0;
        while (top + size < cells.length && left + size < cells[0].length) {
            for (int i = 0; i <= size; i++) {
                if (cells[top + size][left + i] == '.' || cells[top + i][left + size] == '.') {
                    return size;
                }
            }
            size++;
        }
        return size;
    }
}
