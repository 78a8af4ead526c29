package common;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Streams;

class LinesTest {
    private static List<String> rest(Tokenizer in) {
        List<String> lines = new ArrayList<>();
        while (in.hasNextLine()) {
            lines.add(in.nextLine());
        }
        return lines;
    }

    @Test
    void givesTheLinesThatTheJdkGives() {
        List<String> pieces = List.of("\n", "\r\n", "\r", " ", "\t", "a", "가", "\uFFFD", "\uFF21");
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.size()).forEach(index -> text.append(pieces.get(index)));
            String saved = (random.nextBoolean() ? "\uFEFF" : "") + text + (random.nextBoolean() ? "\u001A" : "");
            Tokenizer in = new Tokenizer(Streams.inChunks(saved.getBytes(UTF_8), () -> 1 + random.nextInt(4)));
            assertThat(in.hasNext())
                    .as("takes no blanks")
                    .isEqualTo(!text.toString().isBlank());
            assertThat(rest(in))
                    .as("seed %d", seed)
                    .isEqualTo(text.toString().lines().toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '7\\n a b \\n'          | '[ a b ]'
            '7 \\t\\r\\n\\r\\nb'    | '[, b]'
            '7  a \\nb'             | '[  a , b]'
            '7 \\n'                 | '[]'
            '7 '                    | '[]'
            """)
    void goesOnAfterAToken(String text, String lines) {
        Tokenizer in = new Tokenizer(Streams.inChunks(text.translateEscapes().getBytes(UTF_8), () -> 1));
        assertThat(in.nextInt()).isEqualTo(7);
        assertThat(rest(in)).hasToString(lines);
    }

    @Test
    void readsALineLongerThanItsBufferAndCountsIt() {
        String line = " 가".repeat(100_000);
        Tokenizer in = new Tokenizer(Streams.of(line + "\r\n\r\n x"));
        assertThat(in.nextLine()).isEqualTo(line);
        assertThatThrownBy(in::nextInt).hasMessageContaining("line 3, column 2");
    }

    @ParameterizedTest
    @CsvSource({"\\n", "\\r\\n", "\\r"})
    void waitsForNoMoreThanTheLine(String lineEnd) {
        Tokenizer in = new Tokenizer(Streams.typed("1/a b/".replace("/", lineEnd.translateEscapes())));
        assertThat(in.nextInt()).isOne();
        assertThat(in.hasNextLine()).isTrue();
        assertThat(in.nextLine()).isEqualTo("a b");
    }

    @Test
    void refusesTheEndOfTheInputAndOtherEncodings() {
        assertThatThrownBy(new Tokenizer(Streams.of(""))::nextLine)
                .hasMessageEndingWith("line 1, column 1: expected a line, found the end of the input");
        assertThatThrownBy(new Tokenizer(new ByteArrayInputStream("a b".getBytes(UTF_16LE)))::nextLine)
                .hasMessageContaining("UTF-16");
        byte[] codePage949 = {'a', (byte) 0xB0, (byte) 0xA1};
        assertThatThrownBy(new Tokenizer(new ByteArrayInputStream(codePage949))::nextLine)
                .hasMessageContaining("line 1, column 2: the text is not UTF-8");
        assertThatThrownBy(new Tokenizer(new ByteArrayInputStream(codePage949))::nextWord)
                .hasMessageContaining("not UTF-8");
    }
}
