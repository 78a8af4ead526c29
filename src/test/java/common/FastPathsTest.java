package common;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import support.Streams;

/** The fast paths are really taken. A clock cannot show that reliably, but only the slow paths allocate. */
class FastPathsTest {
    private static long allocatedBytes(String input, Consumer<Tokenizer> reading) {
        reading.accept(new Tokenizer(Streams.of(input))); // loads the classes
        Tokenizer in = new Tokenizer(Streams.of(input));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        reading.accept(in);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void countBlocksDecodesTidyRows() {
        String sheet = ("-1 0 1 ".repeat(243) + "\r\n").repeat(729);
        assertThat(allocatedBytes(sheet, in -> new Quadrants(3).countBlocks(in.rows(729, -1, 1))))
                .as("less than the rows themselves")
                .isBetween(1L, 729L * 729 / 2);
    }

    @Test
    void theUsualNumbersAreParsedInPlace() {
        int lines = 20_000;
        assertThat(allocatedBytes("7 -123456789  9223372036854775807\t-0.125\r\n".repeat(lines), in -> {
                    for (int line = 0; line < lines; line++) {
                        in.nextInt();
                        in.nextInt();
                        in.nextLong();
                        in.nextDouble();
                    }
                }))
                .isLessThan(lines);
    }
}
