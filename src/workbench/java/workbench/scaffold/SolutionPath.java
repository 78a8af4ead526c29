package workbench.scaffold;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbench.ToolException;

/** The Baekjoon problem that the path of a solution names. */
record SolutionPath(int number, String title) {
    /** The judge's numbers start at 1000. A longer run of digits is a date. */
    private static final String DIGITS = "0*([1-9]\\d{3,4})";

    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(?=\\d{4,5}(?!\\d))" + DIGITS + "(?!\\d)");
    private static final Pattern RANGE = Pattern.compile("\\d+ *[-_~] *\\d+|\\d+ *번대");

    /** A year, a month and a day, or a year and a month. */
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(20\\d\\d|1[0-2][0-3]\\d|[12]\\d(0[1-9]|1[0-2]))(?!\\d|\\. \\p{L})");

    /** A folder as the BaekjoonHub extension names it. */
    private static final Pattern NUMBER_AND_TITLE = Pattern.compile(DIGITS + "\\. (.+)");

    private static final Pattern THIS_JUDGE = word("boj|bj", "baekjoon|beakjoon|acmicpc|백준");
    private static final Pattern OTHER_JUDGE = word(
            "cf|pgs|jol|cses|uva|poj|spoj|euler",
            "swea(?!t)|sw.?expert|programmers|leet.?code|codeforces|atcoder|jungol|codeup|codetree|softeer|goorm|"
                    + "hackerrank|algospot|kattis|codility|kakao|"
                    + "프로그래머스|리트코드|코드포스|앳코더|정올|코드업|코드트리|소프티어|구름|알고스팟|카카오");

    /** What follows the number to tell one attempt from another. */
    private static final Pattern NO_TITLE = Pattern.compile("(?i)(풀이|번|re|retry|sol|solution|main|v|ver)?[\\d_() ]*");

    /** Throws a {@link ToolException} with the reason unless the path leaves no doubt. Both paths are absolute. */
    static SolutionPath of(Path top, Path file) {
        String name = plain(file.getFileName()).replaceFirst("(?i)\\.java$", "");
        Matcher titled = NUMBER_AND_TITLE.matcher(plain(file.getParent().getFileName()));
        boolean isTitle = titled.matches() && titled.group(2).equals(name);
        // From the file outwards. Above the folder that was named, only a judge's name alone counts.
        List<String> folders = new ArrayList<>();
        for (Path at = isTitle ? file.getParent().getParent() : file.getParent();
                at.getFileName() != null;
                at = at.getParent()) {
            String folder = plain(at.getFileName());
            if ((at.startsWith(top) && !at.equals(top))
                    || OTHER_JUDGE.matcher(folder).matches()
                    || THIS_JUDGE.matcher(folder).matches()) {
                folders.add(folder);
            } else if (at.equals(top)) {
                folders.add(NUMBER.matcher(folder).replaceAll(""));
            }
        }
        refuseOtherJudge(Stream.concat(Stream.of(isTitle ? "" : name), folders.stream()));
        return isTitle ? new SolutionPath(Integer.parseInt(titled.group(1)), name) : fromNumbers(name, folders);
    }

    private static void refuseOtherJudge(Stream<String> names) {
        names.filter(THIS_JUDGE.asPredicate().or(OTHER_JUDGE.asPredicate()))
                .findFirst()
                .filter(OTHER_JUDGE.asPredicate())
                .ifPresent(name -> {
                    throw new ToolException("it lies under another judge's name, " + name);
                });
    }

    private static SolutionPath fromNumbers(String name, List<String> folders) {
        Set<Integer> numbers = new TreeSet<>(numbers(name));
        boolean isMarked = !numbers.isEmpty() && THIS_JUDGE.matcher(name).find();
        boolean saysNothing = numbers.isEmpty() && !name.matches("(?i)(main|solution)[\\d_]*");
        String title = title(name);
        for (String folder : folders) {
            // A number that may be a date counts for no file that has a name of its own.
            boolean counts = !isMarked
                    && (!saysNothing
                            || THIS_JUDGE.matcher(folder).find()
                            || !DATE.matcher(folder).find());
            if (counts && numbers.addAll(numbers(RANGE.matcher(folder).replaceAll(" ")))) {
                title = title(folder);
            }
        }
        if (numbers.size() != 1) {
            throw new ToolException(
                    numbers.isEmpty() ? "its path has no problem number" : "its path has several numbers, " + numbers);
        }
        return new SolutionPath(numbers.iterator().next(), title);
    }

    private static List<Integer> numbers(String name) {
        return NUMBER.matcher(name)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
    }

    private static String title(String name) {
        String[] around = NUMBER.split(name, 2);
        String rest = around.length < 2
                ? ""
                : around[1].replaceFirst("^번?[-_. \\])]*", "").replace('_', ' ').strip();
        return NO_TITLE.matcher(rest).matches() ? "" : rest;
    }

    /** macOS takes Hangul apart, and the extension writes its spaces as U+2005. */
    private static String plain(Path name) {
        return Normalizer.normalize(String.valueOf(name), Normalizer.Form.NFC).replaceAll("\\p{Zs}", " ");
    }

    /** A short name counts only as a word of its own. */
    private static Pattern word(String shortNames, String longNames) {
        return Pattern.compile("(?i)(?<![a-z])(" + shortNames + ")(?![a-z])|" + longNames);
    }
}
