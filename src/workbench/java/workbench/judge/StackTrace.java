package workbench.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import workbench.process.Run;

/**
 * An exception in a run's standard error.
 *
 * @param lines its first line, then its frames and causes
 * @param ownPath how the paths of the solution's own files begin
 * @param otherText standard error without it
 */
public record StackTrace(List<String> lines, String ownPath, String otherText) {
    private static final String FRAME = "\tat ";
    private static final String CAUSE = "Caused by: ";
    private static final int TOP_FRAMES = 4;

    /** The first uncaught exception. If there is none, the first exception that the program printed itself. */
    public static Optional<StackTrace> find(String errors, String ownPath) {
        int start = errors.indexOf(Run.UNCAUGHT);
        if (start < 0) {
            int frame = errors.indexOf("\n" + FRAME);
            if (frame < 0) {
                return Optional.empty();
            }
            start = errors.lastIndexOf('\n', frame - 1) + 1;
        }
        List<String> lines = new ArrayList<>();
        StringBuilder other = new StringBuilder(errors.substring(0, start));
        boolean ended = false;
        // Lines of a long message, or of other threads, may stand between the frames.
        for (String line : errors.substring(start).lines().toList()) {
            ended |= !lines.isEmpty() && line.contains(Run.UNCAUGHT);
            if (lines.isEmpty()
                    || (!ended && (line.startsWith(FRAME) || line.startsWith(CAUSE) || line.startsWith("\t... ")))) {
                lines.add(line);
            } else {
                other.append(line).append('\n');
            }
        }
        return Optional.of(new StackTrace(lines, ownPath, other.toString()));
    }

    public boolean isUncaught() {
        return lines.get(0).startsWith(Run.UNCAUGHT);
    }

    public boolean isOverflow() {
        return lines.stream()
                .anyMatch(line -> !line.startsWith(FRAME) && line.contains("java.lang.StackOverflowError"));
    }

    /** The exception and its message, without the thread. */
    public String exception() {
        return lines.get(0).replaceFirst("^" + Run.UNCAUGHT + ".*?\" ", "");
    }

    /** ", at FILE:LINE" for the first frame in the solution's own files, or "" if there is none. */
    public String ownPlace() {
        return lines.stream()
                .filter(this::isOwnFrame)
                .findFirst()
                .map(frame -> ", at " + frame.substring(frame.indexOf('(') + 1, frame.length() - 1))
                .orElse("");
    }

    /** Keeps the top frames of the exception and of each cause, and the first frame in the solution's files. */
    public List<String> shortened() {
        List<String> kept = new ArrayList<>();
        int frames = 0;
        boolean sawOwn = false;
        for (String line : lines) {
            frames = line.startsWith("\t") ? frames + 1 : 0;
            sawOwn &= frames > 0;
            if (frames <= TOP_FRAMES || (!sawOwn && isOwnFrame(line))) {
                kept.add(line);
            } else if (frames == TOP_FRAMES + 1) {
                kept.add("\t...");
            }
            sawOwn |= isOwnFrame(line);
        }
        return kept;
    }

    private boolean isOwnFrame(String line) {
        return line.startsWith(FRAME) && line.contains("(" + ownPath);
    }
}
