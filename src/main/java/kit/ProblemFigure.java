package kit;

import java.io.InputStream;

/**
 * A problem's picture. A problem's class {@code Figure} implements it. It calls nothing of the solution, so the user
 * can replace the Main.
 */
public interface ProblemFigure {
    /** Draws an {@code input} that the solution has accepted, and the {@code answer} that it printed, which may be wrong. */
    void draw(InputStream input, String answer, Canvas canvas);
}
