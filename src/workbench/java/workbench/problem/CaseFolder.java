package workbench.problem;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbench.Phrases;

/**
 * A problem's folder in {@code testdata}, with its sub-folders. Dot files are not looked at.
 *
 * @param cases in natural order: 1, 2, 10
 * @param unused the files that are part of no case
 */
public record CaseFolder(Path folder, List<StoredCase> cases, List<Path> unused) {
    /** How archives name cases. An input and an answer belong together if their groups match the same text. */
    private enum Naming {
        ENDING("(.*)\\.in", "(.*)\\.(?:out|ans)"),
        NUMBER_LAST("(.*)\\.in(\\.\\d\\w*)", "(.*)\\.(?:out|ans)(\\.\\d\\w*)"),
        WORD_FIRST("(.*?)(?:input/)?input([^/]*)\\.txt", "(.*?)(?:output/)?(?:output|answer)([^/]*)\\.txt"),
        BARE("(.*)", "(.*)\\.a");

        private final Pattern input;
        private final Pattern answer;

        Naming(String input, String answer) {
            this.input = Pattern.compile(input, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
            this.answer = Pattern.compile(answer, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
        }
    }

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    public static CaseFolder read(Path folder) throws IOException {
        return of(folder, FileTree.filesBelow(folder));
    }

    static CaseFolder of(Path folder, List<Path> allFiles) {
        List<Path> files = new ArrayList<>(allFiles);
        files.remove(folder.resolve(Problem.SETTINGS_FILE));
        files.sort(Comparator.comparing(file -> naturalKey(relative(folder, file))));

        List<StoredCase> cases = new ArrayList<>();
        Set<Path> used = new HashSet<>();
        for (Naming naming : Naming.values()) {
            Map<String, List<Path>> answers = new HashMap<>();
            for (Path file : files) {
                match(naming.answer, folder, file)
                        .ifPresent(name -> answers.computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(file));
            }
            for (Path file : files) {
                Optional<String> name = match(naming.input, folder, file);
                List<Path> found = name.map(answers::get).orElse(List.of());
                // NAME.in is a case even without an answer. A file with any other name needs an answer to count.
                boolean plain =
                        file.getParent().equals(folder) && file.toString().endsWith(".in");
                if (name.isPresent() && (plain || !found.isEmpty()) && used.add(file)) {
                    used.addAll(found);
                    String shown = naming == Naming.ENDING ? name.get() : relative(folder, file);
                    cases.add(new StoredCase(shown, file, found));
                }
            }
        }
        cases.sort(Comparator.comparing(stored -> naturalKey(stored.name())));
        files.removeIf(used::contains);
        return new CaseFolder(folder, cases, files);
    }

    /** The unused files that are named as answers, and lie where an input may have none. Notepad may have added ".txt". */
    public List<Path> answersWithoutInput() {
        return unused.stream()
                .filter(file -> file.getParent().equals(folder))
                .filter(file -> {
                    String name = relative(folder, file);
                    return isAnswerName(name) || isAnswerName(name.replaceFirst("(?i)\\.txt$", ""));
                })
                .toList();
    }

    private static boolean isAnswerName(String name) {
        return Stream.of(Naming.values())
                .anyMatch(naming -> naming.answer.matcher(name).matches());
    }

    /** Some files of this folder, for a message. */
    public String names(List<Path> files) {
        return Phrases.firstFew(
                files.stream().map(file -> folder.relativize(file).toString()).toList());
    }

    private static Optional<String> match(Pattern pattern, Path folder, Path file) {
        Matcher matcher = pattern.matcher(relative(folder, file));
        if (!matcher.matches()) {
            return Optional.empty();
        }
        return Optional.of(matcher.group(1) + (matcher.groupCount() > 1 ? matcher.group(2) : ""));
    }

    private static String relative(Path folder, Path file) {
        return folder.relativize(file).toString().replace(folder.getFileSystem().getSeparator(), "/");
    }

    /** Pads each number, so that texts sort as numbers do. */
    static String naturalKey(String name) {
        return NUMBER.matcher(name)
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }
}
