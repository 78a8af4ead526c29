package workbench.scaffold;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the name of one file or folder. */
final class PathNames {
    /** The judge's numbers start at 1000. A longer run of digits is a date. */
    static final Pattern NUMBER = Pattern.compile("(?<!\\d)0?([1-9]\\d{3}|(?<!0)[1-9]\\d{4})(?!\\d)");

    private static final Pattern TWO_NUMBERS = Pattern.compile("(?<!\\d)(\\d{1,6}) *[-_~] *(\\d{1,6})(?!\\d)");

    /** A year with a month, a term or a day, or a number with the Korean word for "and the numbers after it". */
    private static final Pattern PERIOD = Pattern.compile("(?<!\\d)(20[12]\\d([-_.]\\d\\d?(?!\\d)){1,2}|\\d+ *번대)");

    /** A year with a day, as in 2024_0311 or 24_1104. The number of a week or a day is no year. */
    private static final Pattern YEAR_AND_DAY = Pattern.compile(
            "(?i)(?<!\\d)(20[12]\\d|(?<!week|day)(1[5-9]|2\\d))(년 ?|[-_. ])(0?[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])(?!\\d)");

    private static final Pattern WIDE = Pattern.compile("[\\p{Zs}！-～]");

    private PathNames() {}

    /** The folders between the file and {@code top}, from the file outwards. */
    static List<Path> folders(Path top, Path file) {
        return Stream.iterate(file.getParent(), at -> !at.equals(top), Path::getParent)
                .toList();
    }

    /** macOS takes Hangul apart, and the extension writes U+2005 for a space and full-width forms for symbols. */
    static String plain(Path path) {
        return WIDE.matcher(Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC))
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)));
    }

    /** The first number that could be a problem's. */
    static Optional<String> numberOf(Path path) {
        return NUMBER.matcher(withoutRanges(path)).results().findFirst().map(number -> number.group(1));
    }

    /** Whether the first number that could be a problem's is part of a year with a day. */
    static boolean isYearAndDay(Path path) {
        Matcher number = NUMBER.matcher(plain(path));
        Matcher day = YEAR_AND_DAY.matcher(plain(path));
        return number.find() && day.find() && day.start() <= number.start() && number.start() < day.end();
    }

    static String withoutRanges(Path path) {
        String name = PERIOD.matcher(plain(path)).replaceAll(" ");
        return TWO_NUMBERS.matcher(name).replaceAll(pair -> isRange(pair, name) ? " " : "$0");
    }

    /** As in 1000-1999 or 1-5000. A week's number, or the digit that starts a title, makes no range. */
    private static boolean isRange(MatchResult pair, String name) {
        int first = Integer.parseInt(pair.group(1));
        int last = Integer.parseInt(pair.group(2));
        if (pair.group(1).length() >= 3) {
            return first < last;
        }
        boolean countsWeeks = name.substring(0, pair.start()).matches("(?is).*(week|day)\\W?");
        return first <= 1 && (last % 100 == 0 || last % 100 == 99) && !countsWeeks;
    }
}
