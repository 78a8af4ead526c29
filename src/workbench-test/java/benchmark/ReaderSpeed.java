package benchmark;

import benchmark.Race.Racer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import workbench.process.Program;

/** The tokenizer against a hand-written byte reader that checks nothing. */
record ReaderSpeed(Benchmark options) {
    private record Numbers(String name, int count, long min, long max) {}

    private record Layout(String name, int perLine, String lineEnd) {}

    private static final List<Numbers> INPUTS = List.of(
            new Numbers("10^6 from -10^9 to 10^9", 1_000_000, -1_000_000_000, 1_000_000_000),
            new Numbers("5 x 10^6 up to 10^4", 5_000_000, 0, 10_000));
    private static final Numbers LONGS =
            new Numbers("10^6 of 18 digits", 1_000_000, 100_000_000_000_000_000L, 999_999_999_999_999_999L);
    private static final List<Layout> LAYOUTS = List.of(
            new Layout("one a line", 1, "\n"),
            new Layout("three a line", 3, "\n"),
            new Layout("two a line, CRLF", 2, "\r\n"),
            new Layout("one long line", Integer.MAX_VALUE, "\n"));

    void print() throws IOException, InterruptedException {
        System.out.println(
                "| Numbers | Layout | plain-reader ms | nextInt | nextLong | nextInts | with an int[] | nextLongs | with a long[] |");
        System.out.println("|---|---" + "|--:".repeat(7) + "|");
        for (Numbers numbers : INPUTS) {
            for (Layout layout : LAYOUTS) {
                race(numbers, layout);
            }
        }
        race(LONGS, LAYOUTS.get(0));
    }

    private void race(Numbers numbers, Layout layout) throws IOException, InterruptedException {
        long[] values = new SplittableRandom(1)
                .longs(numbers.count, numbers.min, numbers.max + 1)
                .toArray();
        String sum = String.valueOf(LongStream.of(values).sum());
        StringBuilder input = new StringBuilder(numbers.count + layout.lineEnd);
        for (int i = 1; i <= values.length; i++) {
            input.append(values[i - 1]).append(i % layout.perLine == 0 || i == values.length ? layout.lineEnd : " ");
        }
        Race race = new Race(input.toString());
        Racer plain = race.add(options.program(benchmark.plainreader.Main.class.getName()), sum);
        Program withArray = program(Sums.PlainWithArray.class).withFlags("-Dcount=" + numbers.count);
        boolean fitsInt = numbers.max <= Integer.MAX_VALUE;
        List<Optional<Racer>> columns = Stream.of(
                        Optional.of(program(Sums.NextInt.class)).filter(unused -> fitsInt),
                        Optional.of(program(Sums.NextLong.class)),
                        Optional.of(program(Sums.NextInts.class)).filter(unused -> fitsInt),
                        Optional.of(withArray).filter(unused -> fitsInt),
                        Optional.of(program(Sums.NextLongs.class)),
                        Optional.of(withArray.withFlags("-Dlongs=true")))
                .map(column -> column.map(program -> race.add(program, sum)))
                .toList();
        race.run(options.rounds);
        Benchmark.row(
                "| %s | %s | %.0f |%s",
                numbers.name,
                layout.name,
                plain.millis(),
                columns.stream()
                        .map(racer -> Race.ratioCell(racer.map(ours -> ours.millis() / plain.millis())))
                        .collect(Collectors.joining()));
    }

    private Program program(Class<?> main) {
        return options.program(main.getName());
    }
}
