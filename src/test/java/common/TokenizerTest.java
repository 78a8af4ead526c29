package common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import support.Streams;

class TokenizerTest {
    private static Tokenizer of(String text) {
        return new Tokenizer(Streams.of(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-0", "+7", "007", "9223372036854775807", "-9223372036854775808"})
    void readsWhatTheJdkReads(String number) {
        assertThat(of(number).nextLong()).isEqualTo(Long.parseLong(number));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-",
                "+",
                "--1",
                "1-",
                "1.5",
                "1,2",
                "1:",
                "9999999999999999999",
                "1e3",
                "0x1",
                "9223372036854775808",
                "-9223372036854775809",
                "18446744073709551617",
                "92233720368547758070"
            })
    void refusesWhatIsNoLong(String token) {
        assertThatThrownBy(() -> of("\r\n\r\n  " + token + " 1").nextLong())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("bad input: line 3, column 3: expected a number")
                .hasMessageEndingWith("found \"" + token + "\"");
    }

    @Test
    void refusesAnIntThatOverflows() {
        assertThat(of("-2147483648").nextInt()).isEqualTo(Integer.MIN_VALUE);
        assertThatThrownBy(() -> of("4294967297").nextInt()).hasMessageContaining("found \"4294967297\"");
    }

    @Test
    void readsTokensThatStraddleRefills() {
        Random random = new Random(1);
        long[] numbers = LongStream.generate(() -> random.nextLong() >> random.nextInt(64))
                .limit(30_000)
                .toArray();
        byte[] text = LongStream.of(numbers)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "))
                .getBytes(UTF_8);
        for (int most : new int[] {5, 1 << 20}) {
            Tokenizer in = new Tokenizer(Streams.inChunks(text, () -> 1 + random.nextInt(most)));
            assertThat(LongStream.generate(in::nextLong).limit(numbers.length).toArray())
                    .isEqualTo(numbers);
            assertThat(in.hasNext()).isFalse();
        }
    }

    @Test
    void readsArraysAcrossRefillsAndOnASlowPipe() {
        int[] ints = new Random(2).ints(20_000).toArray();
        long[] longs = new Random(3).longs(20_000).toArray();
        byte[] text = (Arrays.toString(ints) + Arrays.toString(longs))
                .replaceAll("[\\[\\]]|(?<=7), ", "\r\n")
                .replace(",", "")
                .getBytes(UTF_8);
        for (int chunk : new int[] {3, text.length}) {
            Tokenizer in = new Tokenizer(Streams.inChunks(text, () -> chunk));
            assertThat(in.nextInts(0)).isEmpty();
            assertThat(in.nextInts(ints.length)).isEqualTo(ints);
            assertThat(in.nextLongs(longs.length)).isEqualTo(longs);
        }
        assertThat(new Tokenizer(Streams.typed("1 2\n")).nextInts(2)).containsExactly(1, 2);
    }

    @Test
    void refusesABadArrayOrCount() {
        assertThatThrownBy(() -> of("1\n2 2147483648").nextInts(3)).hasMessageContaining("line 2, column 3: expected");
        assertThatThrownBy(() -> of("1 2").nextLongs(Integer.MAX_VALUE)).hasMessageEndingWith("the end of the input");
        Tokenizer in = of(" -1");
        assertThatThrownBy(() -> in.nextInts(in.nextInt())).hasMessageEndingWith("column 2: cannot read -1 numbers");
    }

    @Test
    void readsDecimalsExactlyAsTheJdkDoes() {
        Random random = new Random(4);
        List<String> numbers = new ArrayList<>(List.of(
                "-0", "-0.0", ".5", "5.", "+1.5", "1E3", "2e-324", "1e999", "9007199254740993", "0.999999999999999"));
        numbers.add(new BigDecimal(Double.MIN_VALUE).toPlainString());
        for (int i = 0; i < 20_000; i++) {
            String plain = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20))
                    .toPlainString();
            numbers.add(i % 4 == 0 ? plain + "e" + (random.nextInt(600) - 300) : plain);
        }
        byte[] text = String.join(" ", numbers).getBytes(UTF_8);
        for (int chunk : new int[] {5, text.length}) {
            Tokenizer in = new Tokenizer(Streams.inChunks(text, () -> chunk));
            for (String number : numbers) {
                // Boxed, so that -0.0 differs from 0.0.
                assertThat((Object) in.nextDouble()).as(number).isEqualTo(Double.valueOf(number));
            }
        }
        assertThat(new Tokenizer(Streams.typed("2.5\n")).nextDouble()).isEqualTo(2.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "-", "1.2.3", "1,5", "1e", "e1", "1f", "NaN", "Infinity", "0x1p3", "1-"})
    void refusesWhatIsNoDecimal(String token) {
        assertThatThrownBy(() -> of("\n " + token).nextDouble())
                .hasMessage("bad input: line 2, column 2: expected a decimal number, found \"" + token + "\"");
    }

    @Test
    void readsWordsLongerThanItsBuffer() {
        String word = "가".repeat(100_000);
        Tokenizer in = of("\uFF21 " + word + "\nend");
        assertThat(in.nextWord()).as("starts with the first byte of a BOM").isEqualTo("\uFF21");
        assertThat(in.nextWord()).isEqualTo(word);
        assertThat(in.hasNext()).isTrue();
        assertThat(in.nextWord()).isEqualTo("end");
        assertThatThrownBy(in::nextWord).hasMessageEndingWith("expected a word, found the end of the input");
    }

    @Test
    void stopsAtAnEndlessToken() {
        InputStream zeros = new InputStream() {
            @Override
            public int read() {
                return '0';
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                into[offset] = '0';
                return 1;
            }
        };
        assertThatThrownBy(() -> new Tokenizer(zeros).nextInt()).hasMessageEndingWith("000...\"");
        assertThatThrownBy(() -> new Tokenizer(zeros).nextDouble()).hasMessageEndingWith("000...\"");
        assertThatThrownBy(() -> new Tokenizer(zeros).nextRow(9, "0")).hasMessageEndingWith("found a longer one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void namesUtf16(String charset) {
        for (String text : new String[] {"9\n", "27\r\n", "\n9\n"}) {
            Tokenizer in = new Tokenizer(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))));
            assertThatThrownBy(in::nextInt).hasMessageContaining("UTF-16");
        }
    }

    @Test
    void spellsOutInvisibleCharacters() {
        assertThatThrownBy(() -> of("\uFEFF1\u00A02").nextInt())
                .hasMessageContaining("column 1:")
                .hasMessageEndingWith("found \"1<U+00A0>2\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x.     | column 1: expected a row of length 3, found one of length 2
            x.x.   | column 1: expected a row of length 3, found a longer one
            x.X    | column 3: expected one of "x.", found "X"
            ''     | column 1: expected a row of length 3, found the end of the input
            """)
    void refusesABadRowOfCharacters(String text, String message) {
        assertThatThrownBy(() -> of(text).nextRow(3, "x.")).hasMessageEndingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 0/0 0/0 0 0 0   | line 2: expected a row of 3 numbers, found 2
            0 0 0 0/0 0/0 0 0   | line 1: expected a row of 3 numbers, found 4
            0 0 0/0 2 0/0 0 0   | line 2, column 3: expected a cell (an integer from -1 to 1), found "2"
            0 0 0/0 11 0/0 0 0  | line 2, column 3: expected a cell (an integer from -1 to 1), found "11"
            0 - 1/0 0 0/0 0 0   | line 1, column 3: expected a cell (an integer from -1 to 1), found "-"
            """)
    void refusesABadRowOfNumbers(String text, String message) {
        assertThatThrownBy(() -> of(text.replace('/', '\n')).rows(3, -1, 1).nextSquare())
                .hasMessageEndingWith(message);
    }

    @Test
    void readsRowsOfAnyDigits() {
        Tokenizer in = of("-9 0 9 5 -1\n1 2 3 4 5\n42");
        Rows rows = in.rows(5, -9, 9);
        assertThat(rows.next()).containsExactly(-9, 0, 9, 5, -1);
        assertThat(rows.next()).containsExactly(1, 2, 3, 4, 5);
        assertThat(in.nextInt()).isEqualTo(42);
    }

    /** Against counting the lines of the text itself. A CRLF may be split between a line and a number, or two reads. */
    @Test
    void reportsThePlaceAfterAnyMixOfLineEnds() {
        Random random = new Random(5);
        List<String> gaps =
                List.of(" ", "\n", "\n", "\r\n", "\r\n", "\r", "\t", " \n", "\n ", "\n\n", "\n\r", "\r\r\n");
        for (int trial = 0; trial < 3000; trial++) {
            int count = 1 + random.nextInt(8);
            StringBuilder text = new StringBuilder(trial % 2 == 0 ? "title" + gaps.get(1 + random.nextInt(5)) : "");
            for (int i = 0; i < count; i++) {
                text.append(i - 3).append(gaps.get(random.nextInt(gaps.size())));
            }
            List<String> lines = text.append('x').toString().lines().toList();
            int most = trial % 3 == 0 ? 4 : 1000;
            Tokenizer in =
                    new Tokenizer(Streams.inChunks(text.toString().getBytes(UTF_8), () -> 1 + random.nextInt(most)));
            if (trial % 2 == 0) {
                assertThat(in.nextLine()).isEqualTo("title");
            }
            assertThat(in.nextInts(count)).endsWith(count - 4);
            assertThatThrownBy(in::nextInt)
                    .as("trial %d", trial)
                    .hasMessageContaining(
                            "line %d, column %d:",
                            lines.size(), lines.get(lines.size() - 1).length());
        }
    }

    @Test
    void aVerticalTabAndAFormFeedAreBlanks() {
        assertThat(of("1\u000B2\f3").nextInts(3)).containsExactly(1, 2, 3);
    }
}
