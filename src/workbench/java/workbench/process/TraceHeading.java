package workbench.process;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the report of one exception begins in standard error. Debug text may stand before the exception's name on the same
 * line, and a message of several lines may stand between the name and the frames.
 *
 * @param type the exception's name if it is one of the JDK's. A program's own name cannot be told from text that touches it,
 *     so it is ""
 * @param firstFrame the line that tells where the exception was made
 */
record TraceHeading(int start, Kind kind, String type, String firstFrame) {
    enum Kind {
        EXCEPTION,
        CAUSE,
        /** {@code Thread.dumpStack} prints frames too, but for no failure. */
        DUMP
    }

    /** A frame, or the count of the frames that a cause shares with the exception above it. */
    private static final Pattern FRAME_LINE =
            Pattern.compile("(?md)^(\t++)(?:at [^\\s(]++\\(.*\\)|\\.\\.\\. \\d++ more)\r?$");

    private static final String END = "(?:Exception|Error|Throwable)";
    private static final String JDK_NAME = "(javax?\\.[\\w.$]{0,200}" + END + ")";
    private static final String OWN_NAME = "(?<![A-Za-z])[A-Z][\\w$]{0,200}(?:" + END + "|\\$[A-Z]\\w{0,200})";
    private static final Pattern NAME = Pattern.compile("(?:" + JDK_NAME + "|" + OWN_NAME + ")(?=:|\r?$)");

    /** In the order of the text. */
    static List<TraceHeading> allIn(String errors) {
        List<TraceHeading> headings = new ArrayList<>();
        Matcher frame = FRAME_LINE.matcher(errors);
        for (int afterFrames = 0; frame.find(); afterFrames = frame.end() + 1) {
            // The frames of a suppressed exception have more tabs.
            if (frame.start() > afterFrames && frame.group(1).length() == 1) {
                headings.add(above(frame.group(), afterFrames, frame.start() - 1, errors));
            }
        }
        return headings;
    }

    /** Takes the last line between {@code from} and {@code to} that names an exception, or else the last line of all. */
    private static TraceHeading above(String firstFrame, int from, int to, String errors) {
        Matcher name = NAME.matcher(errors);
        for (int end = to; end >= from; end = lineStart(end, errors) - 1) {
            int start = lineStart(end, errors);
            if (name.region(start, end).find()) {
                String type = name.group(1) == null ? "" : name.group(1);
                int uncaught = errors.substring(start, end).indexOf(StackTrace.UNCAUGHT);
                Kind kind = kindOf(errors.substring(start, end));
                return new TraceHeading(uncaught < 0 ? name.start() : start + uncaught, kind, type, firstFrame);
            }
        }
        int start = lineStart(to, errors);
        return new TraceHeading(start, kindOf(errors.substring(start, to)), "", firstFrame);
    }

    private static int lineStart(int lineEnd, String errors) {
        return errors.lastIndexOf('\n', lineEnd - 1) + 1;
    }

    private static Kind kindOf(String line) {
        if (line.startsWith(StackTrace.CAUSE)) {
            return Kind.CAUSE;
        }
        return line.contains("java.lang.Exception: Stack trace") ? Kind.DUMP : Kind.EXCEPTION;
    }
}
