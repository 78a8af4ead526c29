package workbench.scaffold;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Takes out of a title what is not the problem's: a mark of the attempt, or a student's name that most files have. */
final class Titles {
    /** Two to five digits alone are a title, such as 30 or 2048. One digit, 02 and a date mark an attempt. */
    private static final Pattern ATTEMPT =
            Pattern.compile("(?i)(?![1-9]\\d{1,4}$)(풀이|번|re|retry|fail|sol|solution|main|v|ver)?[\\d_() ]*");

    private final Map<String, List<String>> numbersByEnding = new HashMap<>();
    private final int fileCount;

    Titles(Collection<SolutionPath> paths) {
        fileCount = paths.size();
        for (SolutionPath path : paths) {
            if (!path.isTitleSure()) {
                endings(path.title())
                        .forEach(ending -> numbersByEnding
                                .computeIfAbsent(ending, unused -> new ArrayList<>())
                                .add(path.number()));
            }
        }
    }

    String of(SolutionPath path) {
        if (path.isTitleSure()) {
            return path.title();
        }
        String shared = endings(path.title()).stream()
                .filter(this::isShared)
                .findFirst()
                .orElse("");
        String title = path.title()
                .substring(0, path.title().length() - shared.length())
                .strip();
        return ATTEMPT.matcher(title).matches() ? "" : title;
    }

    /** Two real titles may end with the same word, so it is not enough that an ending recurs. */
    private boolean isShared(String ending) {
        List<String> numbers = numbersByEnding.get(ending);
        return 2 * numbers.size() > fileCount && numbers.stream().anyMatch(number -> !number.equals(numbers.get(0)));
    }

    /** The title from each of its words on, the longest first. */
    private static List<String> endings(String title) {
        return IntStream.range(0, title.length())
                .filter(at -> at == 0 || title.charAt(at - 1) == ' ')
                .mapToObj(title::substring)
                .filter(ending -> ending.chars().anyMatch(Character::isLetter))
                .toList();
    }
}
