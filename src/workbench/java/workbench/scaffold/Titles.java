package workbench.scaffold;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Takes out of a title what is not the problem's: a mark of the attempt, or a student's name that every file has. */
final class Titles {
    private static final Pattern ATTEMPT =
            Pattern.compile("(?i)(풀이|번|re|retry|fail|sol|solution|main|v|ver)?[\\d_() ]*");

    private final Map<String, Set<String>> numbersByEnding = new HashMap<>();
    private final Set<String> wholeTitles = new HashSet<>();
    private final Set<String> titledNumbers = new HashSet<>();

    Titles(Collection<SolutionPath> paths) {
        for (SolutionPath path : paths) {
            if (!path.isTitleSure() && !ATTEMPT.matcher(path.title()).matches()) {
                wholeTitles.add(path.title());
                titledNumbers.add(path.number());
                endings(path.title())
                        .forEach(ending -> numbersByEnding
                                .computeIfAbsent(ending, unused -> new HashSet<>())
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
        int numbers = numbersByEnding.getOrDefault(ending, Set.of()).size();
        return numbers > 1 && (wholeTitles.contains(ending) || 2 * numbers > titledNumbers.size());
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
