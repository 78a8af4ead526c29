package workbench.spec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import kit.Canvas;
import kit.ProblemFigure;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.process.Limits;
import workbench.process.Scratch;

/** Runs a problem's Figure. */
public final class FigureRunner {
    private final Problem problem;
    private final HostedClass<ProblemFigure> hosted;

    public FigureRunner(Problem problem, Scratch scratch) throws IOException {
        this.problem = problem;
        hosted = HostedClass.load(problem, "Figure", ProblemFigure.class, scratch)
                .orElseThrow(() ->
                        new ToolException("problem " + problem.id() + " has no picture; implement kit.ProblemFigure in "
                                + problem.repository().show(problem.source("Figure"))));
    }

    /** The SVG for an input and the solution's answer to it. */
    public String draw(Path input, String answer) {
        String title = problem.heading();
        String file = input.toString();
        try (hosted) {
            return hosted.call("draw", Limits.GENEROUS.time(), figure -> {
                Canvas canvas = new Canvas(title);
                try (InputStream stream = Files.newInputStream(Path.of(file))) {
                    figure.draw(stream, answer, canvas);
                }
                return canvas.toSvg();
            });
        } catch (Fault e) {
            throw e.on(input.toString());
        }
    }
}
