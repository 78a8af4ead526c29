package benchmark;

import java.util.List;
import java.util.function.Supplier;
import kit.FixedCase;
import kit.Sheets;
import kit.Sheets.Shape;
import support.Checkout;

/** An input to race on. A heavy one is run less often. */
record Workload(int id, String className, String name, Supplier<String> input, boolean heavy) {
    Workload(int id, String name, Supplier<String> input, boolean heavy) {
        this(id, "Main", name, input, heavy);
    }

    static List<Workload> all() {
        Supplier<String> random = fixed(1780, "largest-random");
        return List.of(
                new Workload(1780, "random", random, false),
                new Workload(1780, "random, CRLF", () -> random.get().replace("\n", " \r\n"), false),
                new Workload(1780, "all -1", fixed(1780, "largest-all-low"), false),
                new Workload(1780, "all 0", fixed(1780, "largest-all-zero"), false),
                new Workload(1780, "mixed blocks", fixed(1780, "largest-blocks"), false),
                new Workload(1780, "odd last cell", fixed(1780, "largest-odd-last-cell"), false),
                new Workload(
                        1780,
                        "random, N = 6561",
                        new Sheets(3, -1, 1, true).fixed("", 8, Shape.RANDOM).input(),
                        true),
                new Workload(1780, "TopDown", "random, TopDown", random, false),
                new Workload(2630, "random", fixed(2630, "largest-random"), false),
                new Workload(1992, "random", fixed(1992, "largest-random"), false),
                new Workload(1074, "last cell", fixed(1074, "largest-last"), false),
                new Workload(2967, "99-square and a cell", fixed(2967, "largest-and-last-cell"), false));
    }

    private static Supplier<String> fixed(int id, String name) {
        return Checkout.spec(id).fixedCases().stream()
                .filter(fixed -> fixed.name().equals(name))
                .map(FixedCase::input)
                .findFirst()
                .orElseThrow();
    }
}
