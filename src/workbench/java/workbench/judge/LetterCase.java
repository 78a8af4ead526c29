package workbench.judge;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.problem.StoredCase;

/** How a problem's answers spell a word such as YES. */
enum LetterCase {
    UPPER,
    LOWER,
    CAPITALIZED;

    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");

    /** Of the first word of each stored answer. If no answer has a word, upper case is the most likely. */
    static Set<LetterCase> ofAnswers(Problem problem) throws IOException {
        Set<LetterCase> found = EnumSet.noneOf(LetterCase.class);
        for (StoredCase stored : problem.readableCases().cases()) {
            firstWord(stored).flatMap(LetterCase::of).ifPresent(found::add);
        }
        return found.isEmpty() ? EnumSet.of(UPPER) : found;
    }

    private static Optional<String> firstWord(StoredCase stored) {
        try {
            Matcher word = WORD.matcher(stored.hasAnswer() ? stored.answer() : "");
            return word.find() ? Optional.of(word.group()) : Optional.empty();
        } catch (ToolException e) {
            // An answer that cannot be read shows no spelling.
            return Optional.empty();
        }
    }

    private static Optional<LetterCase> of(String word) {
        return Arrays.stream(values())
                .filter(letterCase -> letterCase.spell(word).equals(word))
                .findFirst();
    }

    String spell(String text) {
        return switch (this) {
            case UPPER -> text.toUpperCase(Locale.ROOT);
            case LOWER -> text.toLowerCase(Locale.ROOT);
            case CAPITALIZED ->
                WORD.matcher(LOWER.spell(text))
                        .replaceAll(word -> UPPER.spell(word.group().substring(0, 1))
                                + word.group().substring(1));
        };
    }
}
