package benchmark.stringtokenizer;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Problem 1780 as it is usually solved in Java. */
public class Main {
    private static final int[] COUNTS = new int[3];
    private static int[][] grid;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        int n = Integer.parseInt(in.readLine().trim());
        grid = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                grid[r][c] = Integer.parseInt(cells.nextToken());
            }
        }
        cut(0, 0, n);
        for (int count : COUNTS) {
            System.out.println(count);
        }
    }

    private static void cut(int row, int col, int size) {
        if (isUniform(row, col, size)) {
            COUNTS[grid[row][col] + 1]++;
            return;
        }
        int part = size / 3;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                cut(row + i * part, col + j * part, part);
            }
        }
    }

    private static boolean isUniform(int row, int col, int size) {
        int value = grid[row][col];
        for (int r = row; r < row + size; r++) {
            for (int c = col; c < col + size; c++) {
                if (grid[r][c] != value) {
                    return false;
                }
            }
        }
        return true;
    }
}
