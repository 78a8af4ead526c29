package p2630;

import common.Tokenizer;
import java.io.InputStream;
import java.util.List;
import kit.Canvas;
import kit.Canvas.Ink;
import kit.ProblemFigure;
import kit.SheetPainter;
import kit.SheetPainter.Swatch;

/** The sheet, its cuts and the two counts. */
public final class Figure implements ProblemFigure {
    @Override
    public void draw(InputStream input, String answer, Canvas canvas) {
        Tokenizer in = new Tokenizer(input);
        byte[][] sheet = in.rows(in.nextPower("N", 2, 4096), 0, 1).nextSquare();
        List<String> pieces = SheetPainter.counts(answer, 2);
        List<Swatch> swatches = List.of(
                new Swatch(0, Ink.WHITE, "0", "white pieces: " + pieces.get(0)),
                new Swatch(1, Ink.BLUE, "1", "blue pieces: " + pieces.get(1)));
        SheetPainter.paint(canvas, 2, sheet, swatches);
    }
}
