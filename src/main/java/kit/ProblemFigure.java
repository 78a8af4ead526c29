package kit;

import java.io.InputStream;

/** A problem's picture. A problem's class {@code Figure} implements it, and may call the solution. */
public interface ProblemFigure {
    /** Draws an {@code input} that the solution has accepted, and the {@code answer} that it printed. */
    void draw(InputStream input, String answer, Canvas canvas);
}
