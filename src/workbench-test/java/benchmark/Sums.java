package benchmark;

import common.Tokenizer;
import java.io.IOException;

/** Programs that print the sum of a list of numbers, each read in another way. */
final class Sums {
    private Sums() {}

    static final class NextInt {
        public static void main(String[] args) {
            Tokenizer in = new Tokenizer(System.in);
            long sum = 0;
            for (int count = in.nextInt(); count > 0; count--) {
                sum += in.nextInt();
            }
            System.out.println(sum);
        }
    }

    static final class NextLong {
        public static void main(String[] args) {
            Tokenizer in = new Tokenizer(System.in);
            long sum = 0;
            for (int count = in.nextInt(); count > 0; count--) {
                sum += in.nextLong();
            }
            System.out.println(sum);
        }
    }

    static final class NextInts {
        public static void main(String[] args) {
            Tokenizer in = new Tokenizer(System.in);
            System.out.println(sum(in.nextInts(in.nextInt())));
        }
    }

    static final class NextLongs {
        public static void main(String[] args) {
            Tokenizer in = new Tokenizer(System.in);
            System.out.println(sum(in.nextLongs(in.nextInt())));
        }
    }

    /** The plain reader keeps no numbers. This adds what an array of them costs anyone: making it, and summing it. */
    static final class PlainWithArray {
        public static void main(String[] args) throws IOException {
            int count = Integer.getInteger("count");
            benchmark.plainreader.Main.main(args);
            System.exit((int) (Boolean.getBoolean("longs") ? sum(new long[count]) : sum(new int[count])));
        }
    }

    private static long sum(int[] numbers) {
        long sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        return sum;
    }

    private static long sum(long[] numbers) {
        long sum = 0;
        for (long number : numbers) {
            sum += number;
        }
        return sum;
    }
}
