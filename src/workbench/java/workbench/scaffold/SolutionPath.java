package workbench.scaffold;

import static workbench.scaffold.PathNames.NUMBER;
import static workbench.scaffold.PathNames.folders;
import static workbench.scaffold.PathNames.plain;
import static workbench.scaffold.PathNames.withoutRanges;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The Baekjoon problem that a path names, by the rules that {@code docs/old-solutions.md} lists.
 *
 * @param isTitleSure whether the title is the judge's own, as the BaekjoonHub extension writes it
 */
record SolutionPath(String number, String title, boolean isTitleSure) {
    private static final Pattern NUMBER_AND_TITLE = Pattern.compile(NUMBER + "\\. ?(.+)");
    private static final Pattern WHOLE_DATE = Pattern.compile("20\\d\\d[-_.]\\d\\d[-_.]\\d\\d");

    private static final Pattern BAEKJOON = judge("boj|bj", "baekjoon|beakjoon|acmicpc|백준");
    private static final Pattern OTHER_JUDGE = judge(
            "cf|pgs|jol|cses|uva|poj|spoj|euler|acmp|hdu|e.?olymp",
            "swea(?!t)|sw.?expert|programmers|leet.?code|codeforces|atcoder|jungol|codeup|codetree|softeer|goorm|"
                    + "hackerrank|algospot|kattis|codility|kakao|(?<![a-z])timus|luogu|light.?oj|"
                    + "프로그래머스|리트코드|코드포스|앳코더|정올|코드업|코드트리|소프티어|구름|알고스팟|카카오");
    private static final Pattern ANY_JUDGE = Pattern.compile(BAEKJOON + "|" + OTHER_JUDGE);

    /** Both paths are absolute. Throws a {@link Doubt} if the rules give no sure number. */
    static SolutionPath of(Path top, Path file, Dates dates, Groups groups) {
        String name = plain(file).replaceFirst("\\.java$", "");
        Matcher titled = NUMBER_AND_TITLE.matcher(plain(file.getParent()));
        boolean isNamedByTitle = titled.matches() && titled.group(2).equals(name);

        Optional<String> judge =
                nearestJudge(top, isNamedByTitle ? file.getParent().getParent() : file);
        if (judge.filter(OTHER_JUDGE.asPredicate()).isPresent()) {
            throw new Doubt("its path has another judge's name, " + judge.get(), "ID");
        } else if (isNamedByTitle) {
            return new SolutionPath(titled.group(1), name, true);
        }
        if (name.matches("\\d.*") && isYearAndDay(file, groups)) {
            throw new Doubt("its name may be a date", "ID");
        }
        Optional<SolutionPath> found = firstNumber(WHOLE_DATE.matcher(name).replaceAll(" "));
        if (found.isEmpty() || !BAEKJOON.matcher(name).find()) {
            found = withFolders(found, top, file, dates, groups);
        }
        SolutionPath path = found.orElseThrow(
                () -> new Doubt("its path has no problem number below the folder that you gave", "ID"));
        if (judge.isEmpty() && name.matches("(?i)solution.*")) {
            throw new Doubt("SWEA uses the name Solution, and its path does not name Baekjoon", path.number);
        }
        return path;
    }

    /** If not, only the number speaks for Baekjoon. */
    static boolean namesAJudge(Path top, Path file) {
        return nearestJudge(top, file).isPresent();
    }

    /** Above the folder that the user gave, a name counts only if it is a judge's name and nothing more. */
    private static Optional<String> nearestJudge(Path top, Path start) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .filter(at -> at.startsWith(top)
                        ? ANY_JUDGE.matcher(plain(at)).find()
                        : ANY_JUDGE.matcher(plain(at)).matches())
                .map(PathNames::plain)
                .findFirst();
    }

    private static Optional<SolutionPath> firstNumber(String name) {
        Matcher number = NUMBER.matcher(name);
        if (!number.find()) {
            return Optional.empty();
        }
        String before = name.substring(0, number.start());
        String after = name.substring(number.end());
        boolean isIntroduced =
                before.matches("(?i).*main.*") || BAEKJOON.matcher(before).find();
        if (Dates.couldBeDate(number.group())
                && !isIntroduced
                && NUMBER.matcher(after).find()) {
            throw new Doubt("the name " + name + " has several numbers, and the first may be a date", "ID");
        }
        String title = after.replaceFirst("^번?[-_. \\])]*", "");
        boolean isSure = before.isEmpty() && after.startsWith(". ");
        return Optional.of(new SolutionPath(
                number.group(1), isSure ? title : title.replace('_', ' ').strip(), isSure));
    }

    /** The folders give the number if the file's name has none. Apart from groups and dates, all must agree. */
    private static Optional<SolutionPath> withFolders(
            Optional<SolutionPath> inName, Path top, Path file, Dates dates, Groups groups) {
        Optional<SolutionPath> found = inName;
        List<SolutionPath> dated = new ArrayList<>();
        for (Path folder : folders(top, file)) {
            boolean isDay = isYearAndDay(folder, groups);
            if (isDay && found.isEmpty()) {
                // If the name is no date, it holds the problem's number. So no folder further out may give a number.
                throw new Doubt("the name of its folder, " + plain(folder) + ", may be a date", "ID");
            } else if (isDay || groups.isGroup(folder)) {
                continue;
            }
            for (SolutionPath own : firstNumber(withoutRanges(folder)).stream().toList()) {
                if (!groups.isMember(folder) && isDate(own, folder, file, dates)) {
                    dated.add(own);
                } else if (found.isPresent() && !found.get().number.equals(own.number)) {
                    throw new Doubt("its path has several numbers, " + own.number + " and " + found.get().number, "ID");
                } else if (found.isEmpty() || found.get().title.isEmpty() || own.isTitleSure) {
                    found = Optional.of(own);
                }
            }
        }
        if (found.isEmpty() && !dated.isEmpty()) {
            throw new Doubt("the number of its folder, " + dated.get(0).number + ", may be a date", "ID");
        }
        return found;
    }

    private static boolean isYearAndDay(Path path, Groups groups) {
        return PathNames.isYearAndDay(path)
                && !groups.isMember(path)
                && !BAEKJOON.matcher(plain(path)).find();
    }

    private static boolean isDate(SolutionPath own, Path folder, Path file, Dates dates) {
        boolean isMarked = own.isTitleSure || BAEKJOON.matcher(plain(folder)).find();
        boolean holdsMain = folder.equals(file.getParent()) && plain(file).matches("(?i)(main|solution)_?\\d?\\.java");
        return !isMarked && Dates.couldBeDate(own.number) && dates.areAround(folder, holdsMain);
    }

    /** A short name counts only as a word of its own. */
    private static Pattern judge(String shortNames, String longNames) {
        return Pattern.compile("(?i)(?<![a-z])(" + shortNames + ")(?![a-z])|" + longNames);
    }
}
