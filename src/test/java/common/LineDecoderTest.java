package common;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import support.Streams;

/** The fast path against the plain one: the same rows, the same counts, the same messages. */
class LineDecoderTest {
    private static final int WIDTH = 40;
    private static final List<String> GAPS = List.of("  ", "\t", " \t  ", "\f", "\u001A", "\n", "\r", "");
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", " \r\n", "\r", "\n\n  ", " ");
    private static final List<String> ODD_TOKENS = List.of(
            "2",
            "-2",
            "9",
            "-",
            "--1",
            "1-",
            "-0",
            "+1",
            "01",
            "10",
            "1.0",
            "0,",
            "x",
            "/",
            ":",
            "\u00B1",
            "\0",
            "\0".repeat(16),
            "1 1",
            "");

    /** Everything that can be seen of reading some rows, and of what follows them. */
    private static List<String> trace(InputStream source, int width, int min, int max, boolean fast) {
        Rows rows = new Tokenizer(source).rows(width, min, max);
        long[] counts = new long[max - min + 1];
        LineDecoder decoder = decoder(rows);
        List<String> trace = new ArrayList<>();
        try {
            for (int row = 0; row < 1000; row++) {
                long[] bits = new long[width / 32 + 2];
                if (!fast || !decoder.decodeLine(bits, counts)) {
                    byte[] cells = rows.next();
                    for (int col = 0; col < width; col++) {
                        bits[col / 32] |= (cells[col] - min + 1L) << (2 * col);
                        counts[cells[col] - min]++;
                    }
                }
                trace.add(Arrays.toString(bits) + Arrays.toString(counts));
            }
        } catch (InputException e) {
            trace.add(e.getMessage());
        }
        return trace;
    }

    /** With codes of its own, 1 to 3 in two bits, since a decoder must not depend on those of a Band. */
    private static LineDecoder decoder(Rows rows) {
        return new LineDecoder(
                rows, IntStream.rangeClosed(1, rows.max - rows.min + 1).toArray(), 2);
    }

    private static String rows(Random random, int count, int width, int min, int max, int oddOneIn) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < count * width; cell++) {
            boolean odd = oddOneIn > 0 && random.nextInt(oddOneIn) == 0;
            text.append(odd && random.nextBoolean() ? pick(random, ODD_TOKENS) : min + random.nextInt(max - min + 1));
            if (cell % width == width - 1) {
                text.append(pick(random, LINE_ENDS));
            } else if (odd) {
                text.append(pick(random, GAPS.subList(0, random.nextBoolean() ? 3 : GAPS.size())));
            } else {
                text.append(' ');
            }
        }
        return text.toString();
    }

    private static String pick(Random random, List<String> options) {
        return options.get(random.nextInt(options.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", " \r\n"})
    void takesEveryTidyLineAndLearnsItsWords(String lineEnd) {
        String line = "-1 0 1 1 ".repeat(500).strip() + lineEnd;
        Tokenizer in = new Tokenizer(Streams.of(line.repeat(200)));
        LineDecoder decoder = decoder(in.rows(2000, -1, 1));
        long[] counts = new long[3];
        while (in.hasNext()) {
            assertThat(decoder.decodeLine(new long[64], counts)).isTrue();
        }
        assertThat(counts).containsExactly(100_000, 100_000, 200_000);
        assertThat(decoder.slowWords).as("of 112,500").isLessThan(2500);
    }

    @Test
    void agreesOnOddSpacingAndBadTokens() {
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            int width = 1 + random.nextInt(100);
            int min = random.nextInt(4) - 2;
            int max = min + random.nextInt(3);
            byte[] text =
                    rows(random, 12, width, min, max, 1 + random.nextInt(400)).getBytes(ISO_8859_1);
            int most = random.nextBoolean() ? text.length + 1 : 500;
            assertThat(trace(Streams.inChunks(text, () -> 1 + random.nextInt(most)), width, min, max, true))
                    .as("seed %d", seed)
                    .isEqualTo(trace(new ByteArrayInputStream(text), width, min, max, false));
        }
    }

    @Test
    void agreesOnEverySplitAcrossARefill() {
        byte[] text = (rows(new Random(1), 6, WIDTH, -1, 1, 0) + "0 ".repeat(WIDTH - 1) + "10\n").getBytes(ISO_8859_1);
        List<String> plain = trace(new ByteArrayInputStream(text), WIDTH, -1, 1, false);
        assertThat(plain).hasSize(7).last().asString().endsWith("found \"10\"");
        for (int split = 1; split < text.length; split++) {
            // The first part reports nothing more as available, like a pipe whose writer is slow.
            InputStream parts = new SequenceInputStream(
                    new ByteArrayInputStream(text, 0, split),
                    new ByteArrayInputStream(text, split, text.length - split));
            assertThat(trace(parts, WIDTH, -1, 1, true))
                    .as("split at %d", split)
                    .isEqualTo(plain);
        }
    }

    @Test
    void agreesOnTheWidestRowsAndOnALineThatFillsTheBuffer() {
        int width = LineDecoder.MAX_WIDTH;
        String text = ("1 ".repeat(width) + "\n").repeat(5) + rows(new Random(2), 9, width, -1, 1, 0) + "\n"
                + "0 ".repeat(70_000);
        assertThat(trace(Streams.of(text), width, -1, 1, true))
                .hasSizeGreaterThan(14)
                .isEqualTo(trace(Streams.of(text), width, -1, 1, false));
    }

    @Test
    void doesNotTakeZeroBytesForSpaces() {
        String text = "0 ".repeat(4) + "\0".repeat(48) + " 0".repeat(WIDTH - 4) + "\n";
        assertThat(trace(Streams.of(text), WIDTH, -1, 1, true))
                .singleElement()
                .asString()
                .contains("<U+0000>");
    }
}
