package workbench.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An exception in a run's standard error.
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

    /** What the JVM prints with the flag {@code ExitOnOutOfMemoryError}. */
    private static final String TERMINATING = "Terminating due to java.lang.OutOfMemoryError";

    static final String CAUSE = "Caused by: ";

    /** The JDK's frames have a module, and so a slash. In a worker, the workbench's frames lie under the program's. */
    private static final Pattern PROGRAM_FRAME = Pattern.compile("^" + FRAME + "(?!workbench\\.)[^\\s/(]++\\(");

    private static final int TOP_FRAMES = 4;

    /**
     * What makes two traces the same exception from the same line. The message may hold a part of the input, so it is
     * left out.
     *
     * @param frames the program's own frames. A helper's line counts only with the lines that called it
     */
    public record Origin(String type, Set<String> frames) {
        public boolean isIndexError() {
            return type.endsWith(IndexOutOfBoundsException.class.getSimpleName());
        }
    }

    /** The first exception that ended a thread or the JVM. */
    static Optional<StackTrace> uncaughtIn(String errors) {
        return Stream.of(TERMINATING, UNREPORTED, UNCAUGHT)
                .filter(errors::contains)
                .findFirst()
                .map(mark -> at(errors.indexOf(mark), errors.length(), errors));
    }

    /** The last trace that is not {@code harmless}, because the program has survived the exceptions before it. */
    static Optional<StackTrace> printedIn(String errors, Set<Origin> harmless) {
        return spansIn(errors).stream()
                .filter(span -> !harmless.contains(span.origin(errors)))
                .reduce((earlier, later) -> later)
                .map(last -> at(last.start, last.end, errors));
    }

    /** Whether there are traces, and all are {@code harmless}. A thread that had no memory left for its trace is not. */
    static boolean areAllAmong(Set<Origin> harmless, String errors) {
        Set<Origin> origins = originsIn(errors);
        return !origins.isEmpty() && harmless.containsAll(origins) && !errors.contains(UNREPORTED);
    }

    public static Set<Origin> originsIn(String errors) {
        return spansIn(errors).stream().map(span -> span.origin(errors)).collect(Collectors.toSet());
    }

    /**
     * Whether the program's own code has thrown an {@link UnsupportedOperationException}, which declines an input. The JDK
     * throws that exception too, as for a list that cannot change. A cause with no frame of its own was thrown on a line of
     * the exception above it.
     */
    public static boolean showsDecline(String errors) {
        String type = UnsupportedOperationException.class.getName();
        return errors.contains(type)
                && TraceHeading.allIn(errors).stream()
                        .filter(heading -> heading.type().equals(type))
                        .map(TraceHeading::firstFrame)
                        .anyMatch(frame -> !frame.startsWith(FRAME)
                                || PROGRAM_FRAME.matcher(frame).find());
    }

    /** The part of standard error in which one trace lies. */
    private record Span(int start, int end, String type) {
        Origin origin(String errors) {
            return new Origin(
                    type,
                    errors.substring(start, end)
                            .lines()
                            .filter(PROGRAM_FRAME.asPredicate())
                            .collect(Collectors.toSet()));
        }
    }

    private static List<Span> spansIn(String errors) {
        List<TraceHeading> headings = errors.contains(FRAME)
                ? TraceHeading.allIn(errors).stream()
                        .filter(heading -> heading.kind() == TraceHeading.Kind.EXCEPTION)
                        .toList()
                : List.of();
        return IntStream.range(0, headings.size())
                .mapToObj(i -> new Span(
                        headings.get(i).start(),
                        i + 1 < headings.size() ? headings.get(i + 1).start() : errors.length(),
                        headings.get(i).type()))
                .toList();
    }

    private static StackTrace at(int start, int end, String errors) {
        List<String> lines = new ArrayList<>();
        StringBuilder other = new StringBuilder(errors.substring(0, start));
        boolean ended = false;
        // Lines of a long message, or of other threads, may stand between the frames.
        for (String line : errors.substring(start, end).lines().toList()) {
            ended |= !lines.isEmpty() && line.contains(UNCAUGHT);
            if (lines.isEmpty()
                    || (!ended && (line.startsWith(FRAME) || line.startsWith(CAUSE) || line.startsWith("\t... ")))) {
                lines.add(line);
            } else {
                other.append(line).append('\n');
            }
        }
        return new StackTrace(lines, other + errors.substring(end));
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
