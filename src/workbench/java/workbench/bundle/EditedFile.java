package workbench.bundle;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import workbench.bundle.Lexer.Span;
import workbench.compile.Place;

/** A source file with edits by position, so that all the rest, comments and strings too, stays as it was written. */
final class EditedFile {
    /** A line of the bundle, and where it came from. */
    record Line(String text, Place origin) {}

    final Lexer lexer;

    private final Model model;
    private final CompilationUnitTree unit;
    private final BitSet removed = new BitSet();
    private final Map<Integer, String> inserted = new HashMap<>();

    EditedFile(Model model, CompilationUnitTree unit) {
        this.model = model;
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

    void setPublic(TreePath type, boolean wanted) {
        boolean isPublic = model.element(type).getModifiers().contains(Modifier.PUBLIC);
        int start = model.start(type);
        if (isPublic && !wanted) {
            remove(lexer.find("public", start));
        } else if (!isPublic && wanted) {
            replace(new Span(start, start), "public ");
        }
    }

    /** Renames a class in its declaration, and in those of its constructors that are kept. */
    void rename(TreePath type, String name, Predicate<Element> isKept) {
        String old = model.element(type).getSimpleName().toString();
        if (old.equals(name)) {
            return;
        }
        replace(lexer.find(old, model.after(type, List.of(((ClassTree) type.getLeaf()).getModifiers()))), name);
        for (TreePath member : Model.members(type)) {
            if (member.getLeaf() instanceof MethodTree method
                    && model.element(member).getKind() == ElementKind.CONSTRUCTOR
                    && model.end(member) >= 0
                    && isKept.test(model.element(member))) {
                List<Tree> before = new ArrayList<>(method.getTypeParameters());
                before.add(method.getModifiers());
                replace(lexer.find(old, model.after(member, before)), name);
            }
        }
    }

    /** The whole file with its edits, and nothing tidied. */
    String text() {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < lexer.text().length(); at++) {
            text.append(inserted.getOrDefault(at, ""));
            if (!removed.get(at)) {
                text.append(lexer.text().charAt(at));
            }
        }
        return text.toString();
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
