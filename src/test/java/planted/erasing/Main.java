package planted.erasing;

import java.util.Scanner;

/** Wrong on purpose, for 2967: the first square is erased before the second is sought. */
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
        String square = "";
        for (int round = 0; round < 2; round++) {
            int cell = 0;
            while (cell < rows * cols && cells[cell / cols][cell % cols] == '.') {
                cell++;
            }
            if (cell < rows * cols) {
                int top = cell / cols;
                int left = cell % cols;
                int size = grow(cells, top, left);
                for (int i = 0; i < size * size; i++) {
                    cells[top + i / size][left + i % size] = '.';
                }
                square = (top + 1) + " " + (left + 1) + " " + size;
            }
            System.out.println(square);
        }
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
