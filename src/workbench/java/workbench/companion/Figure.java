package workbench.companion;

import java.io.IOException;
import java.nio.file.Path;
import kit.ProblemFigure;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.process.Limits;
import workbench.process.Scratch;

/** A problem's Figure. */
public final class Figure {
    private final Problem problem;
    private final Companion<ProblemFigure> companion;

    public Figure(Problem problem, Scratch scratch) throws IOException {
        this.problem = problem;
        companion = Companion.load(problem, "Figure", ProblemFigure.class, scratch)
                .orElseThrow(() ->
                        new ToolException("problem " + problem.id() + " has no picture; implement kit.ProblemFigure in "
                                + problem.repository().show(problem.source("Figure"))));
    }

    /** The SVG for an input and the solution's answer to it. */
    public String draw(Path input, String answer) {
        try (companion) {
            return companion.call(
                    new Request.Draw(problem.heading(), input.toString(), answer), Limits.GENEROUS.time());
        } catch (Fault e) {
            throw e.on(input.toString());
        }
    }
}
