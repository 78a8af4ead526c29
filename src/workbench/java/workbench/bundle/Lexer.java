package workbench.bundle;

import java.util.ArrayList;
import java.util.List;

/** Finds what the compiler's trees give no position for: comments, keywords, braces and the names of declarations. */
record Lexer(String text) {
    record Span(int start, int end) {}

    /** The first token from {@code from} on that equals {@code token}. Comments and literals are passed over. */
    Span find(String token, int from) {
        for (int at = from; at < text.length(); at = tokenEnd(at)) {
            if (tokenEnd(at) - at == token.length() && text.startsWith(token, at)) {
                return new Span(at, at + token.length());
            }
        }
        throw new IllegalStateException(
                "cannot find '" + token + "' in the source; is it written with Unicode escapes?");
    }

    /** The comments that belong to the declaration at {@code code}. The code before it ends at {@code previousEnd}. */
    Span commentsBefore(int previousEnd, int code) {
        List<Span> comments = new ArrayList<>();
        for (int at = previousEnd; at < code; at = tokenEnd(at)) {
            if (isComment(at)) {
                comments.add(0, new Span(at, tokenEnd(at)));
            }
        }
        int start = code;
        for (Span comment : comments) {
            boolean trailsPrevious = lineEnds(previousEnd, comment.start) == 0 && lineEnds(comment.end, code) > 0;
            boolean javadoc = text.startsWith("/**", comment.start) && start == code;
            if (trailsPrevious
                    || !text.substring(comment.end, start).isBlank()
                    || (lineEnds(comment.end, start) > 1 && !javadoc)) {
                break;
            }
            start = comment.start;
        }
        return new Span(start, start == code ? code : comments.get(0).end);
    }

    /** The end of the line if only comments follow {@code end} on it, and otherwise {@code end}. */
    int afterTrailingComment(int end) {
        int at = end;
        while (at < text.length() && (isComment(at) || " \t;".indexOf(text.charAt(at)) >= 0)) {
            at = tokenEnd(at);
        }
        return at == text.length() || text.charAt(at) == '\n' ? at : end;
    }

    /** Widens a span to its whole lines if nothing else is on them, and otherwise over the spaces after it. */
    Span withSpacing(Span span) {
        int lineStart = text.lastIndexOf('\n', span.start - 1) + 1;
        int end = span.end;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        boolean alone = text.substring(lineStart, span.start).isBlank() && text.startsWith("\n", end);
        return alone ? new Span(lineStart, end + 1) : new Span(span.start, end);
    }

    private long lineEnds(int from, int to) {
        return text.substring(from, to).chars().filter(c -> c == '\n').count();
    }

    private boolean isComment(int at) {
        return text.startsWith("//", at) || text.startsWith("/*", at);
    }

    private int tokenEnd(int at) {
        char first = text.charAt(at);
        int end = at + 1;
        if (text.startsWith("//", at)) {
            end = text.indexOf('\n', at);
            return end < 0 ? text.length() : end;
        } else if (text.startsWith("/*", at)) {
            return text.indexOf("*/", at + 2) + 2;
        } else if (first == '"' || first == '\'') {
            while (text.charAt(end) != first) {
                end += text.charAt(end) == '\\' ? 2 : 1;
            }
            return end + 1;
        }
        while (Character.isJavaIdentifierPart(first)
                && end < text.length()
                && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
