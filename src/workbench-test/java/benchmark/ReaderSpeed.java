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

    private static final List<Numbers> INPUTS = List.of(
            new Numbers("10^6 numbers from -10^9 to 10^9", 1_000_000, -1_000_000_000, 1_000_000_000),
            new Numbers("5 x 10^6 numbers up to 10^4", 5_000_000, 0, 10_000),
            new Numbers("10^6 numbers of 18 digits", 1_000_000, 100_000_000_000_000_000L, 999_999_999_999_999_999L));

    void print() throws IOException, InterruptedException {
        System.out.println(
                "| Input | plain-reader ms | nextInt | nextLong | nextInts | with an int[] | nextLongs | with a long[] |");
        System.out.println("|---" + "|--:".repeat(7) + "|");
        for (Numbers numbers : INPUTS) {
            race(numbers);
        }
    }

    private void race(Numbers numbers) throws IOException, InterruptedException {
        long[] values = new SplittableRandom(1)
                .longs(numbers.count, numbers.min, numbers.max + 1)
                .toArray();
        String sum = String.valueOf(LongStream.of(values).sum());
        Race race = new Race(LongStream.of(values)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" ", numbers.count + "\n", "\n")));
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
                "| %s | %.0f |%s",
                numbers.name,
                plain.millis(),
                columns.stream()
                        .map(racer -> Race.ratioCell(racer.map(ours -> ours.millis() / plain.millis())))
                        .collect(Collectors.joining()));
    }

    private Program program(Class<?> main) {
        return options.program(main.getName());
    }
}
