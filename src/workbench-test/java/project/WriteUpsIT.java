package project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;
import support.Untimed;

class WriteUpsIT {
    private static final Pattern CODE = Pattern.compile("(?s)```java\n(.*?)```");

    private static List<String> blocks(int id) throws IOException {
        return CODE.matcher(Manual.text("docs/problems/" + id + ".md"))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1074, Main", "1780, TopDown", "1992, Main", "2630, Main", "2967, Main"})
    void showTheCodeAsItIsInTheSource(int id, String className) throws IOException {
        String first = blocks(id).get(0);

        assertThat(Checkout.problem(id).source(className)).content(UTF_8).contains("\n" + first.indent(4));
    }

    /** The second block of a page shows the solution without {@code common}. It takes the place of %s. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1074 | static long position(int n, int row, int col) { if (n == 0) return 0; int half = 1 << (n - 1); %s } \
                   | System.out.println(position(in.nextInt(), in.nextInt(), in.nextInt()));
            2630 | %s | int n = in.nextInt(); int[][] sheet = new int[n][n]; int[] pieces = new int[2]; \
                   for (int i = 0; i < n * n; i++) sheet[i / n][i % n] = in.nextInt(); \
                   cut(sheet, 0, 0, n, pieces); System.out.println(pieces[0] + " " + pieces[1]);
            """)
    void theCodeByHandIsRight(int id, String members, String body, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Main.java"), """
                class Main { %s
                    public static void main(String[] args) { java.util.Scanner in = new java.util.Scanner(System.in); %s }
                }""".formatted(
                        members.formatted(blocks(id).get(1)), body));

        assertThat(Untimed.search(Checkout.problem(id), source, 100).counterexample())
                .isEmpty();
    }
}
