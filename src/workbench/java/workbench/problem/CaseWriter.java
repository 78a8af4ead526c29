package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbench.Disk;
import workbench.process.Cleanup;
import workbench.process.Scratch;

/** Adds cases to a folder, each whole or not at all, and never overwrites. */
public final class CaseWriter {
    /**
     * Where a case is afterwards.
     *
     * @param differing the stored file that says something else than the case, and was left as it is
     */
    public record Added(Path inputFile, boolean isNew, Optional<Path> differing) {}

    private static final List<String> ENDINGS = List.of(".in", ".out", ".ans", ".IN", ".OUT", ".ANS");

    private CaseWriter() {}

    /** Stores each case as the first free {@code stem-N}, unless a stored case already has the same input. */
    public static List<Added> add(CaseFolder cases, String stem, List<CaseText> texts) throws IOException {
        Map<String, List<StoredCase>> known = byInput(cases, texts);
        Iterator<Path> freeInputs = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + "-" + number)
                .filter(name -> ENDINGS.stream()
                        .noneMatch(ending -> Files.exists(cases.folder().resolve(name + ending))))
                .map(name -> cases.folder().resolve(name + ".in"))
                .iterator();
        Files.createDirectories(cases.folder());
        List<Added> added = new ArrayList<>();
        for (CaseText text : texts.stream().distinct().toList()) {
            List<StoredCase> same = known.get(key(text.input()));
            added.add(same != null ? compare(text, same) : write(text, freeInputs.next()));
        }
        return added;
    }

    public static boolean hasAnyInput(CaseFolder cases, List<CaseText> texts) {
        Map<String, List<StoredCase>> known = byInput(cases, texts);
        return texts.stream().anyMatch(text -> known.containsKey(key(text.input())));
    }

    /** The stored cases, by the {@link #key} of their inputs. Files far longer than all the texts are not read. */
    private static Map<String, List<StoredCase>> byInput(CaseFolder cases, List<CaseText> texts) {
        long length = texts.stream().mapToLong(text -> text.input().length()).sum();
        return cases.cases().stream()
                .filter(stored -> stored.inputFile().toFile().length() <= 1024 + 4 * length)
                .collect(Collectors.groupingBy(stored -> key(stored.input())));
    }

    /** What an editor or a web page changes does not count. Any other blank may matter to a solution. */
    private static String key(String input) {
        String text = TextFiles.withLfLineEnds(input).replace(CaseText.NO_BREAK_SPACE, ' ');
        return text.endsWith("\n") ? text : text + "\n";
    }

    private static Added compare(CaseText text, List<StoredCase> same) {
        Optional<StoredCase> agreeing = same.stream()
                .filter(stored -> stored.hasAnswer()
                        && TextFiles.normalized(stored.answer()).equals(TextFiles.normalized(text.output())))
                .findFirst();
        StoredCase stored = agreeing.orElse(same.get(0));
        Optional<Path> differing = Optional.empty();
        if (stored.input().indexOf(CaseText.NO_BREAK_SPACE) >= 0 && text.input().indexOf(CaseText.NO_BREAK_SPACE) < 0) {
            differing = Optional.of(stored.inputFile());
        } else if (agreeing.isEmpty()) {
            differing =
                    Optional.of(stored.hasAnswer() ? stored.answerFiles().get(0) : answerBeside(stored.inputFile()));
        }
        return new Added(stored.inputFile(), false, differing);
    }

    private static Added write(CaseText text, Path inputFile) throws IOException {
        return Cleanup.uninterrupted(() -> {
            try (Scratch drafts = Scratch.beside(inputFile)) {
                Path input = Disk.draft(drafts.resolve("input"), text.input(), inputFile);
                Path answer = Disk.draft(drafts.resolve("answer"), text.output(), answerBeside(inputFile));
                // The answer is moved first, so that the input never appears without its answer.
                Disk.move(answer, answerBeside(inputFile));
                return new Added(Disk.move(input, inputFile), true, Optional.empty());
            }
        });
    }

    private static Path answerBeside(Path inputFile) {
        return inputFile.resolveSibling(inputFile.getFileName().toString().replaceFirst("in$", "out"));
    }
}
