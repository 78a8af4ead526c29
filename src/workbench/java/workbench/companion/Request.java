package workbench.companion;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import kit.Canvas;
import kit.FixedCase;
import kit.ProblemFigure;
import kit.ProblemSpec;

/** A call of one method of a companion of type {@code C}, sent to the JVM that holds it. */
interface Request<C, R> extends Serializable {
    R call(C companion) throws IOException;

    /** The method, as an error names it. */
    String part();

    record HasChecker() implements Request<ProblemSpec, Boolean> {
        @Override
        public Boolean call(ProblemSpec spec) {
            return spec.checker().isPresent();
        }

        @Override
        public String part() {
            return "checker";
        }
    }

    record FixedNames() implements Request<ProblemSpec, List<String>> {
        @Override
        public List<String> call(ProblemSpec spec) {
            return List.copyOf(spec.fixedCases().stream().map(FixedCase::name).toList());
        }

        @Override
        public String part() {
            return "fixedCases";
        }
    }

    record FixedInput(int index) implements Request<ProblemSpec, String> {
        @Override
        public String call(ProblemSpec spec) {
            return spec.fixedCases().get(index).input().get();
        }

        @Override
        public String part() {
            return "the generator";
        }
    }

    // The array is only carried, never compared.
    @SuppressWarnings("ArrayRecordComponent")
    record Generate(long[] prefix, Dice rest) implements Request<ProblemSpec, Draft> {
        @Override
        public Draft call(ProblemSpec spec) {
            return Draft.generate(spec, prefix, rest.choices());
        }

        @Override
        public String part() {
            return "the generator";
        }
    }

    record BruteForce(String input) implements Request<ProblemSpec, String> {
        @Override
        public String call(ProblemSpec spec) {
            return spec.bruteForce(input);
        }

        @Override
        public String part() {
            return "the brute force";
        }
    }

    /** Gives the fault as a list of at most one, since an Optional cannot be sent. */
    record Check(String input, String expected, String actual) implements Request<ProblemSpec, List<String>> {
        @Override
        public List<String> call(ProblemSpec spec) {
            return Objects.requireNonNull(
                            spec.checker().orElseThrow().fault(input, expected, actual), "it returned null")
                    .stream()
                    .toList();
        }

        @Override
        public String part() {
            return "the checker";
        }
    }

    record Draw(String title, String inputFile, String answer) implements Request<ProblemFigure, String> {
        @Override
        public String call(ProblemFigure figure) throws IOException {
            Canvas canvas = new Canvas(title);
            try (InputStream input = Files.newInputStream(Path.of(inputFile))) {
                figure.draw(input, answer, canvas);
            }
            return canvas.toSvg();
        }

        @Override
        public String part() {
            return "draw";
        }
    }
}
