package p1;

import java.util.Scanner;

/** The scripts wb and wb.cmd judge this once, so that the JVM learns which classes to keep in its archive. */
public class Main {
    public static void main(String[] args) {
        for (int i = new Scanner(System.in).nextInt(); i > 0; i--) {
            System.out.println("case " + i);
        }
    }
}
