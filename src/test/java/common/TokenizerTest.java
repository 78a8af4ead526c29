package common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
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
}
