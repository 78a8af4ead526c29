package workbench.bundle;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.DocTreePathScanner;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import workbench.bundle.Lexer.Span;

/** Finds the Javadoc that would point to nothing in a bundle, since the code that it is about was left out. */
record StaleComments(Model model, Reachability reached) {
    /** A line with nothing on it but the comment's margin. */
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\n[ \t]*\\*[ \t]*(?=\n)");

    /** What to remove from a declaration's Javadoc: the paragraphs that link to such code, or call it in an example. */
    List<Span> in(TreePath declaration) {
        DocCommentTree doc = model.trees.getDocCommentTree(declaration);
        String text = Model.text(declaration);
        if (doc == null) {
            return List.of();
        }
        long firstWord = model.trees.getSourcePositions().getStartPosition(declaration.getCompilationUnit(), doc, doc);
        int start = text.lastIndexOf("/**", (int) firstWord - 3);
        Span comment = new Span(start, text.indexOf("*/", start + 2) + 2);
        if (start < 0 || comment.end() <= firstWord) {
            return List.of(); // it is empty, or in Markdown
        }
        List<Integer> deadLinks = deadLinks(declaration, doc);
        List<Span> paragraphs = paragraphs(text, comment);
        List<Span> stale = paragraphs.stream()
                .filter(span -> deadLinks.stream().anyMatch(at -> at >= span.start() && at < span.end())
                        || callsPrunedMember(text.substring(span.start(), span.end()), declaration))
                .toList();
        return stale.contains(paragraphs.get(0)) ? List.of(comment) : stale;
    }

    /** Each but the first starts with the break before it, so that what is left of the comment stays tidy. */
    private static List<Span> paragraphs(String text, Span comment) {
        List<Span> paragraphs = new ArrayList<>();
        int start = comment.start();
        for (Matcher gap = PARAGRAPH_BREAK.matcher(text).region(start, comment.end()); gap.find(); ) {
            paragraphs.add(new Span(start, gap.start()));
            start = gap.start();
        }
        int lastLine = text.lastIndexOf('\n', comment.end() - 1);
        boolean closesAlone =
                lastLine > start && text.substring(lastLine, comment.end() - 2).isBlank();
        paragraphs.add(new Span(start, closesAlone ? lastLine : comment.end() - 2));
        return paragraphs;
    }

    private List<Integer> deadLinks(TreePath declaration, DocCommentTree doc) {
        List<Integer> positions = new ArrayList<>();
        new DocTreePathScanner<Void, Void>() {
            @Override
            public Void visitReference(ReferenceTree link, Void unused) {
                Element target = model.trees.getElement(getCurrentPath());
                if (target != null && model.trees.getTree(target) != null && !reached.kept.contains(target)) {
                    positions.add((int) model.trees
                            .getSourcePositions()
                            .getStartPosition(declaration.getCompilationUnit(), doc, link));
                }
                return null;
            }
        }.scan(new DocTreePath(declaration, doc), null);
        return positions;
    }

    /** The compiler does not resolve the code in an example, so this goes by name. */
    private boolean callsPrunedMember(String paragraph, TreePath declaration) {
        return declaration.getLeaf() instanceof ClassTree
                && paragraph.contains("<pre>")
                && Model.members(declaration).stream()
                        .map(model::element)
                        .anyMatch(member ->
                                !reached.isKept(member) && paragraph.contains("." + member.getSimpleName() + "("));
    }
}
