package workbench;

import java.util.List;

/** Parts of messages. */
public final class Phrases {
    private static final int MAX_NAMED = 3;

    private Phrases() {}

    /** As in "a, b, c and 2 more". */
    public static String firstFew(List<String> names) {
        return names.size() <= MAX_NAMED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MAX_NAMED)) + " and " + (names.size() - MAX_NAMED) + " more";
    }

    /** As in "1 sample" or "2 samples". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
