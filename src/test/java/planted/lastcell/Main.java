package planted.lastcell;

import java.util.Scanner;

/** Wrong on purpose, for 1780: the last cell of a block is never looked at. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "UTF-8");
        int n = in.nextInt();
        int[][] cells = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            cells[i / n][i % n] = in.nextInt();
        }
        int[] pieces = new int[3];
        cut(cells, 0, 0, n, pieces);
        for (int count : pieces) {
            System.out.println(count);
        }
    }

    private static void cut(int[][] cells, int top, int left, int size, int[] pieces) {
        for (int i = 0; i < size * size - 1; i++) {
            if (cells[top + i / size][left + i % size] != cells[top][left]) {
                for (int part = 0; part < 9; part++) {
                    cut(cells, top + part / 3 * size / 3, left + part % 3 * size / 3, size / 3, pieces);
                }
                return;
            }
        }
        pieces[cells[top][left] + 1]++;
    }
}
