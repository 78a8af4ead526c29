package workbench;

import java.util.List;

/** Keeps a list in a message short. */
public final class FirstFew {
    private static final int MAX_NAMED = 3;

    private FirstFew() {}

    /** As in "a, b, c and 2 more". */
    public static String of(List<String> names) {
        return names.size() <= MAX_NAMED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MAX_NAMED)) + " and " + (names.size() - MAX_NAMED) + " more";
    }
}
