package workbench.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.Canvas;
import kit.ProblemFigure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.judge.Submission;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.problem.TextFiles;
import workbench.process.Ending;
import workbench.process.Limits;
import workbench.process.Run;
import workbench.process.Scratch;
import workbench.spec.Fault;
import workbench.spec.HostedClass;

@Command(name = "draw", description = "Draws an input and its solution as an SVG picture.")
final class DrawCommand extends ProblemCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "INPUT",
            description = "An input file. By default, the first sample.")
    private Optional<Path> chosenInput = Optional.empty();

    @Mixin
    private Destination destination;

    @Override
    int run(Problem problem) throws IOException, InterruptedException, CompileException {
        Path input = chosenInput.isPresent() ? chosenInput.get() : firstSample(problem);
        String text = TextFiles.readCase(input);
        try (Scratch scratch = Scratch.create()) {
            HostedClass<ProblemFigure> figure = HostedClass.load(
                            problem, "Figure", ProblemFigure.class, own -> own, scratch)
                    .orElseThrow(() -> new ToolException(
                            "problem " + problem.id() + " has no picture; implement kit.ProblemFigure in "
                                    + problem.repository().show(problem.source("Figure"))));
            Submission submission = Submission.of(target.solution(Optional.empty()), scratch);
            Run run = submission.run(text, Limits.GENEROUS);
            if (!run.ending().isFinished()) {
                return reportFailure(submission, run);
            }
            submission.inOwnFiles(run.errors()).lines().forEach(workbench.err::println);

            String name = input.getFileName().toString().replaceFirst("\\.[^.]*$", "");
            String svg = draw(figure, problem.heading(), text, run.output());
            destination.write(workbench, problem, svg, problem.output("draw", name + ".svg"), List.of(input));
            return Exit.SUCCESS;
        } catch (Fault e) {
            throw e.on(input.toString());
        }
    }

    private int reportFailure(Submission submission, Run run) {
        Ending ending = run.ending();
        if (ending.sign() == Ending.Sign.LIMIT) {
            workbench.err.println("the solution ran too long or printed too much");
            return Exit.VERDICT;
        }
        workbench.err.println(submission
                .stackTrace(run)
                .map(trace -> trace.exception() + submission.at(trace))
                .or(() -> run.errors().lines().findFirst())
                .orElse("the solution exited with " + ending.exitCode()));
        // A solution that checks its input refuses bad input with this code. That is no fault of the solution.
        return ending.exitCode() == Exit.ERROR && ending.trace().isEmpty() ? Exit.ERROR : Exit.VERDICT;
    }

    private static String draw(HostedClass<ProblemFigure> hosted, String title, String input, String answer) {
        return hosted.call("draw", Limits.GENEROUS.time(), figure -> {
            Canvas canvas = new Canvas(title);
            figure.draw(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), answer, canvas);
            return canvas.toSvg();
        });
    }

    private static Path firstSample(Problem problem) throws IOException {
        List<StoredCase> cases = problem.readableCases().cases();
        return Stream.concat(cases.stream().filter(stored -> stored.name().startsWith("sample")), cases.stream())
                .findFirst()
                .orElseThrow(() -> new ToolException("problem " + problem.id() + " has no sample; name an input file"))
                .inputFile();
    }
}
