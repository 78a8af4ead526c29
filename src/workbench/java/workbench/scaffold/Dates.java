package workbench.scaffold;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells folders that are named by date from folders that are named by problem, by looking at their neighbours. */
final class Dates {
    /** What the numbered folders in one folder are. */
    enum Naming {
        DATES,
        MAYBE_DATES,
        PROBLEMS
    }

    private static final Pattern DIGITS = Pattern.compile("\\d{4,}");

    /** A year, or a whole date such as 240311. Either may stand among days or among months. */
    private static final String YEAR = "20[12]\\d|\\d{6,}|";

    private static final String MONTH = "(0[1-9]|1[0-2])";
    private static final String DAY_OR_YEAR = YEAR + MONTH + "(0[1-9]|[12]\\d|3[01])";
    private static final String MONTH_OR_YEAR = YEAR + "(1[5-9]|2\\d)" + MONTH;

    private final Map<Path, Naming> byParent = new HashMap<>();

    Dates(Path top, List<Path> files) {
        Map<Path, Set<String>> numbers = new HashMap<>();
        for (Path file : files) {
            for (Path folder : SolutionPath.folders(top, file)) {
                DIGITS.matcher(SolutionPath.withoutRanges(folder))
                        .results()
                        .limit(1)
                        .map(MatchResult::group)
                        .forEach(numbers.computeIfAbsent(folder.getParent(), unused -> new HashSet<>())::add);
            }
        }
        numbers.forEach((parent, all) -> byParent.put(parent, naming(all)));
    }

    static boolean couldBeDate(String number) {
        return number.matches(DAY_OR_YEAR + "|" + MONTH_OR_YEAR);
    }

    Naming around(Path folder) {
        return byParent.get(folder.getParent());
    }

    /** No problem has a number such as 0311. */
    private static Naming naming(Set<String> numbers) {
        if (numbers.stream().anyMatch(number -> number.matches("0\\d{3}") && couldBeDate(number))) {
            return Naming.DATES;
        }
        return numbers.stream().allMatch(number -> number.matches(DAY_OR_YEAR))
                        || numbers.stream().allMatch(number -> number.matches(MONTH_OR_YEAR))
                ? Naming.MAYBE_DATES
                : Naming.PROBLEMS;
    }
}
