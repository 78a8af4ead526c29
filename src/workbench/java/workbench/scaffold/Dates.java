package workbench.scaffold;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells folders that are named by date from folders that are named by problem, by looking at their neighbours. */
final class Dates {
    private static final Pattern DIGITS = Pattern.compile("\\d{4,}");

    /** A year, or a whole date such as 240311. Either may stand among days or among months. */
    private static final String YEAR = "20[12]\\d|\\d{6,}|";

    private static final String MONTH = "(0[1-9]|1[0-2])";
    private static final Predicate<String> DAY_OR_YEAR =
            Pattern.compile(YEAR + MONTH + "(0[1-9]|[12]\\d|3[01])").asMatchPredicate();
    private static final Predicate<String> MONTH_OR_YEAR =
            Pattern.compile(YEAR + "(1[5-9]|2\\d)" + MONTH).asMatchPredicate();

    /** The folders whose numbered sub-folders may all be dates. */
    private final Set<Path> maybeDated = new HashSet<>();
    /** The folders that have a sub-folder such as 0311, which cannot be a problem. */
    private final Set<Path> surelyDated = new HashSet<>();

    Dates(Path top, List<Path> files) {
        Map<Path, Set<String>> numbers = new HashMap<>();
        for (Path file : files) {
            for (Path folder : PathNames.folders(top, file)) {
                DIGITS.matcher(PathNames.withoutRanges(folder))
                        .results()
                        .limit(1)
                        .map(MatchResult::group)
                        .forEach(numbers.computeIfAbsent(folder.getParent(), unused -> new HashSet<>())::add);
            }
        }
        numbers.forEach((parent, all) -> {
            if (all.stream().anyMatch(number -> number.matches("0\\d{3}") && couldBeDate(number))) {
                surelyDated.add(parent);
            } else if (all.stream().allMatch(DAY_OR_YEAR) || all.stream().allMatch(MONTH_OR_YEAR)) {
                maybeDated.add(parent);
            }
        });
    }

    static boolean couldBeDate(String number) {
        return DAY_OR_YEAR.or(MONTH_OR_YEAR).test(number);
    }

    /** A folder that holds a Main is more often named by problem, so it needs stronger signs. */
    boolean areAround(Path folder, boolean holdsMain) {
        return surelyDated.contains(folder.getParent()) || (!holdsMain && maybeDated.contains(folder.getParent()));
    }
}
