package workbench.bundle;

import com.sun.source.tree.CompilationUnitTree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import workbench.bundle.Lexer.Span;
import workbench.compile.CompileException.Place;

/** A source file with edits by position, so that all the rest, comments and strings too, stays as it was written. */
final class EditedFile {
    /** A line of the bundle, and where it came from. */
    record Line(String text, Place origin) {}

    final Lexer lexer;

    private final CompilationUnitTree unit;
    private final BitSet removed = new BitSet();
    private final Map<Integer, String> inserted = new HashMap<>();

    EditedFile(CompilationUnitTree unit) {
        this.unit = unit;
        lexer = new Lexer(Model.text(unit));
    }

    void replace(Span span, String text) {
        if (!lexer.text().substring(span.start(), span.end()).equals(text)) {
            removed.set(span.start(), span.end());
            inserted.put(span.start(), text);
        }
    }

    void remove(Span span) {
        Span wide = lexer.withSpacing(span);
        removed.set(wide.start(), wide.end());
    }

    /** The edited lines of a span, without blank lines at its ends or those that a removal left over. */
    List<Line> lines(Span span) {
        List<Line> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        boolean afterRemoval = false;
        for (int at = span.start(); at <= span.end(); at++) {
            if (at < span.end()) {
                line.append(inserted.getOrDefault(at, ""));
                if (removed.get(at)) {
                    afterRemoval |= lexer.text().charAt(at) == '\n';
                    continue;
                } else if (lexer.text().charAt(at) != '\n') {
                    line.append(lexer.text().charAt(at));
                    continue;
                }
            }
            add(
                    lines,
                    new Line(
                            line.toString(),
                            Model.place(unit, Math.min(at, lexer.text().length() - 1))),
                    afterRemoval);
            afterRemoval &= line.toString().isBlank();
            line.setLength(0);
        }
        dropBlankEnd(lines);
        return lines;
    }

    private static void add(List<Line> lines, Line line, boolean afterRemoval) {
        if (afterRemoval && line.text.strip().startsWith("}")) {
            dropBlankEnd(lines);
        }
        String previous =
                lines.isEmpty() ? "" : lines.get(lines.size() - 1).text.strip();
        boolean needless = lines.isEmpty() || (afterRemoval && (previous.isEmpty() || previous.endsWith("{")));
        if (!line.text.isBlank() || !needless) {
            lines.add(line);
        }
    }

    private static void dropBlankEnd(List<Line> lines) {
        while (!lines.isEmpty() && lines.get(lines.size() - 1).text.isBlank()) {
            lines.remove(lines.size() - 1);
        }
    }
}
