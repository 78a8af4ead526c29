package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import project.Manual;
import support.Checkout;
import support.Untimed;
import workbench.Sandbox;

class DrawIT {
    private static final Path PICTURES = Checkout.REPOSITORY.root().resolve("docs/pictures");

    /** {@code p1-NAME.svg} is the picture of {@code testdata/p1/NAME.in}. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "p1074-sample-1.svg",
                "p1780-sample-1.svg",
                "p1992-sample-1.svg",
                "p2630-sample-1.svg",
                "p2967-sample-3.svg"
            })
    void aCommittedPictureIsWhatDrawGives(String picture, @TempDir Path folder) throws IOException {
        Manual.assumePresent();
        String problem = picture.substring(0, picture.indexOf('-'));
        String input = "testdata/" + picture.replaceFirst("-", "/").replace(".svg", ".in");
        Path drawn = folder.resolve(picture);
        Cli.run(Checkout.REPOSITORY, Untimed.BUDGETS, "draw", problem, input, "-o", drawn)
                .expect(Exit.SUCCESS);
        assertThat(PICTURES.resolve(picture))
                .as("to redraw: ./wb draw %s %s -o docs/pictures/%s", problem, input, picture)
                .hasSameBinaryContentAs(drawn);
    }

    @Test
    void drawsTheFirstSampleByDefaultAndNothingForBadInput(@TempDir Path folder) throws IOException {
        Sandbox sandbox = new Sandbox(folder).with("common", "kit").withProblem(1074);
        Cli bad = Cli.run(sandbox, "draw", 1074, sandbox.write("bad.txt", "2 4 0"));
        assertThat(bad.expect(Exit.ERROR)).isEmpty();
        assertThat(bad.err())
                .isEqualTo("bad input: line 1, column 3: expected r (an integer from 0 to 3), found \"4\"\n");
        Cli.run(sandbox, "draw", 1074, sandbox.path("missing.txt")).expectError("no such file");
        assertThat(sandbox.path("target")).doesNotExist();

        assertThat(Cli.run(sandbox, "draw", 1074).expect(Exit.SUCCESS)).endsWith("target/draw/p1074/sample-1.svg\n");
        assertThat(sandbox.path("target/draw/p1074/sample-1.svg"))
                .content(UTF_8)
                .contains("position 11");

        Path input = sandbox.write("input.txt", "1 0 0");
        Cli.run(sandbox, "draw", 1074, input, "-o", input).expectError("will not overwrite");
        assertThat(input).hasContent("1 0 0");

        sandbox.source("p1074/Figure.java", """
                package p1074;
                public class Figure implements kit.ProblemFigure {
                    public void draw(java.io.InputStream input, String answer, kit.Canvas canvas) { System.exit(0); }
                }""");
        Cli.run(sandbox, "draw", 1074).expectError("p1074/Figure.java:3: draw called System.exit");

        Files.delete(sandbox.problem(1074).source("Figure"));
        Cli.run(sandbox, "draw", 1074).expectError("has no picture");
    }
}
