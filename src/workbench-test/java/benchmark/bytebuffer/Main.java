package benchmark.bytebuffer;

import java.io.IOException;

/** Problem 1780 with a hand-written byte reader and a top-down scan. It checks nothing. */
public class Main {
    private static final int[] COUNTS = new int[3];
    private static final byte[] BUFFER = new byte[1 << 16];
    private static byte[][] grid;
    private static int position;
    private static int limit;

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        grid = new byte[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                grid[r][c] = (byte) nextInt();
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

    private static int nextInt() throws IOException {
        int b = nextByte();
        while (b <= ' ') {
            b = nextByte();
        }
        boolean negative = b == '-';
        if (negative) {
            b = nextByte();
        }
        int value = 0;
        for (; b > ' '; b = nextByte()) {
            value = value * 10 + b - '0';
        }
        return negative ? -value : value;
    }

    private static int nextByte() throws IOException {
        if (position == limit) {
            position = 0;
            limit = System.in.read(BUFFER);
            if (limit <= 0) {
                limit = 0;
                return -1;
            }
        }
        return BUFFER[position++];
    }
}
