package workbench.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * An exception in a run's standard error. No other class searches that text.
 *
 * @param lines its first line, then its frames and causes
 * @param otherText standard error without it
 */
public record StackTrace(List<String> lines, String otherText) {
    /** How the JVM begins its report of an exception that nothing caught. */
    public static final String UNCAUGHT = "Exception in thread \"";

    static final String FRAME = "\tat ";

    /** What the JVM prints in place of that report if no memory is left for it. */
    private static final String UNREPORTED = "java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler";

    private static final String CAUSE = "Caused by: ";

    /** The line above a first frame. {@code Thread.dumpStack} prints frames too, but for no failure. */
    private static final Pattern HEADING = Pattern.compile(
            "(?md)^(?!\t|" + CAUSE + "|java\\.lang\\.Exception: Stack trace).*+\n" + FRAME + "[^\\s(]++\\(.*\\)\r?$");

    private static final int TOP_FRAMES = 4;

    /** The first exception that ended a thread. */
    static Optional<StackTrace> uncaughtIn(String errors) {
        int start = errors.contains(UNREPORTED) ? errors.indexOf(UNREPORTED) : errors.indexOf(UNCAUGHT);
        return start < 0 ? Optional.empty() : Optional.of(at(start, errors));
    }

    /** The last trace, because the program has survived the exceptions before it. */
    static Optional<StackTrace> printedIn(String errors) {
        if (!errors.contains(FRAME)) {
            return Optional.empty();
        }
        return HEADING.matcher(errors)
                .results()
                .reduce((earlier, later) -> later)
                .map(last -> at(last.start(), errors));
    }

    private static StackTrace at(int start, String errors) {
        List<String> lines = new ArrayList<>();
        StringBuilder other = new StringBuilder(errors.substring(0, start));
        boolean ended = false;
        // Lines of a long message, or of other threads, may stand between the frames.
        for (String line : errors.substring(start).lines().toList()) {
            ended |= !lines.isEmpty() && line.contains(UNCAUGHT);
            if (lines.isEmpty()
                    || (!ended && (line.startsWith(FRAME) || line.startsWith(CAUSE) || line.startsWith("\t... ")))) {
                lines.add(line);
            } else {
                other.append(line).append('\n');
            }
        }
        return new StackTrace(lines, other.toString());
    }

    /** A copy in which each text has passed through {@code editor}. */
    public StackTrace map(UnaryOperator<String> editor) {
        return new StackTrace(lines.stream().map(editor).toList(), editor.apply(otherText));
    }

    public boolean isUncaught() {
        return lines.get(0).startsWith(UNCAUGHT);
    }

    public boolean isOverflow() {
        return names(StackOverflowError.class);
    }

    /** One huge allocation fails before any of it is resident. */
    boolean isLackOfMemory() {
        return names(OutOfMemoryError.class);
    }

    private boolean names(Class<? extends Error> type) {
        return lines.stream().anyMatch(line -> !line.startsWith(FRAME) && line.contains(type.getName()));
    }

    /** The exception and its message, without the thread. */
    public String exception() {
        return lines.get(0).replaceFirst("^" + UNCAUGHT + ".*?\" ", "");
    }

    /** "FILE:LINE" of the first frame in a file whose path begins with {@code ownPath}. */
    public Optional<String> ownPlace(String ownPath) {
        return lines.stream()
                .filter(line -> isOwnFrame(line, ownPath))
                .findFirst()
                .map(frame -> frame.substring(frame.indexOf('(') + 1, frame.length() - 1));
    }

    /** Keeps the top frames of the exception and of each cause, and the first frame in the program's files. */
    public List<String> shortened(String ownPath) {
        List<String> kept = new ArrayList<>();
        int frames = 0;
        boolean sawOwn = false;
        for (String line : lines) {
            frames = line.startsWith("\t") ? frames + 1 : 0;
            sawOwn &= frames > 0;
            if (frames <= TOP_FRAMES || (!sawOwn && isOwnFrame(line, ownPath))) {
                kept.add(line);
            } else if (frames == TOP_FRAMES + 1) {
                kept.add("\t...");
            }
            sawOwn |= isOwnFrame(line, ownPath);
        }
        return kept;
    }

    private static boolean isOwnFrame(String line, String ownPath) {
        return line.startsWith(FRAME) && line.contains("(" + ownPath);
    }
}
