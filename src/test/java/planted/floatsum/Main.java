package planted.floatsum;

import java.util.Scanner;

/** Wrong on purpose, for 1074: a float cannot hold every position. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "UTF-8");
        int n = in.nextInt();
        int row = in.nextInt();
        int col = in.nextInt();
        float position = 0;
        for (int bit = n - 1; bit >= 0; bit--) {
            position = 4 * position + 2 * ((row >> bit) & 1) + ((col >> bit) & 1);
        }
        System.out.println((int) position);
    }
}
