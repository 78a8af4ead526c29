package planted.bytesum;

import java.util.Scanner;

/** Wrong on purpose, for 1074: a byte overflows from N = 4 on. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "UTF-8");
        int n = in.nextInt();
        int row = in.nextInt();
        int col = in.nextInt();
        byte position = 0;
        for (int bit = n - 1; bit >= 0; bit--) {
            position = (byte) (4 * position + 2 * ((row >> bit) & 1) + ((col >> bit) & 1));
        }
        System.out.println(position);
    }
}
