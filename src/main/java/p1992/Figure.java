package p1992;

import common.Tokenizer;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import kit.Canvas;
import kit.Canvas.Ink;
import kit.ProblemFigure;
import kit.SheetPainter;
import kit.SheetPainter.Swatch;

/** The image, its cuts and its string. */
public final class Figure implements ProblemFigure {
    private static final int LINE_LENGTH = 32;
    private static final int MAX_LINES = 20;

    @Override
    public void draw(InputStream input, String answer, Canvas canvas) {
        Tokenizer in = new Tokenizer(input);
        byte[][] image = new byte[in.nextPower("N", 2, 4096)][];
        Arrays.setAll(image, row -> in.nextRow(image.length, "01"));
        List<Swatch> swatches = List.of(new Swatch('0', Ink.WHITE, "0", "0"), new Swatch('1', Ink.BLUE, "1", "1"));
        SheetPainter.paint(canvas, 2, image, swatches);

        String tree = answer.strip();
        int shown = Math.min(tree.length(), MAX_LINES * LINE_LENGTH);
        canvas.legend("as a string:");
        for (int from = 0; from < shown; from += LINE_LENGTH) {
            canvas.legend(tree.substring(from, Math.min(shown, from + LINE_LENGTH)));
        }
        if (shown < tree.length()) {
            canvas.legend("and " + (tree.length() - shown) + " more characters");
        }
    }
}
