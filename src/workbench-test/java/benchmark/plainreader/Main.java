package benchmark.plainreader;

import java.io.IOException;

/** Prints the sum of a list of integers, with the byte reader that people write by hand. It checks nothing. */
public class Main {
    private static final byte[] BUFFER = new byte[1 << 16];
    private static int position;
    private static int limit;

    public static void main(String[] args) throws IOException {
        long sum = 0;
        for (long count = next(); count > 0; count--) {
            sum += next();
        }
        System.out.println(sum);
    }

    private static long next() throws IOException {
        int c = read();
        while (c <= ' ') {
            c = read();
        }
        boolean negative = c == '-';
        long value = 0;
        for (c = negative ? read() : c; c > ' '; c = read()) {
            value = value * 10 + c - '0';
        }
        return negative ? -value : value;
    }

    private static int read() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(System.in.read(BUFFER), 0);
            if (limit == 0) {
                return -1;
            }
        }
        return BUFFER[position++];
    }
}
