package p1780;

import common.Tokenizer;
import java.io.InputStream;
import java.util.List;
import kit.Canvas;
import kit.Canvas.Ink;
import kit.ProblemFigure;
import kit.SheetPainter;
import kit.SheetPainter.Swatch;

/** The sheet, its cuts and the three counts. */
public final class Figure implements ProblemFigure {
    @Override
    public void draw(InputStream input, String answer, Canvas canvas) {
        Tokenizer in = new Tokenizer(input);
        byte[][] sheet = in.rows(in.nextPower("N", 3, 6561), -1, 1).nextSquare();
        List<String> pieces = SheetPainter.counts(answer, 3);
        List<Swatch> swatches = List.of(
                new Swatch(-1, Ink.ORANGE, "-1", "pieces of -1: " + pieces.get(0)),
                new Swatch(0, Ink.WHITE, "0", "pieces of 0: " + pieces.get(1)),
                new Swatch(1, Ink.BLUE, "1", "pieces of 1: " + pieces.get(2)));
        SheetPainter.paint(canvas, 3, sheet, swatches);
    }
}
