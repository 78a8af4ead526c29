package workbench.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The traces here are printed by the JDK that runs the test. */
class StackTraceIT {
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static String printed(Throwable error) {
        StringWriter text = new StringWriter();
        error.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    private static StackTrace found(String errors) {
        return StackTrace.printedIn(errors, Set.of()).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2 ", "7", "debug", "DONE", "n: 5, ", "Error: ", "maxError: 3 ", "wait...", "\t", "합=3"})
    void debugTextOnTheSameLineIsNoPartOfTheException(String text) {
        String trace = printed(new NoSuchElementException("No line found"));

        assertThat(found(text + trace).exception()).isEqualTo("java.util.NoSuchElementException: No line found");
        assertThat(found(text + trace).otherText()).isEqualTo(text);
        for (String same : List.of(trace, printed(new Stop()))) {
            assertThat(StackTrace.originsIn(text + same)).hasSize(1).isEqualTo(StackTrace.originsIn(same));
        }
        assertThat(StackTrace.originsIn(text + printed(new Exception("Stack trace"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    @SuppressWarnings("InvalidPatternSyntax") // The test needs that mistake's exception.
    void aMessageMayHaveSeveralLines(String lineEnd) {
        Throwable badPattern = catchThrowable(() -> "1+2".split("+", -1));

        assertThat(found(printed(badPattern).replaceAll("\\R", lineEnd)).exception())
                .startsWith("java.util.regex.PatternSyntaxException: Dangling");
        assertThat(found(printed(new IllegalStateException("outer", badPattern)).replaceAll("\\R", lineEnd))
                        .exception())
                .isEqualTo("java.lang.IllegalStateException: outer");
        for (String message : List.of("grid\n.x\nx.\n", "row\n\t1 2")) {
            assertThat(found(printed(new AssertionError(message)).replaceAll("\\R", lineEnd))
                            .exception())
                    .isEqualTo("java.lang.AssertionError: "
                            + message.lines().findFirst().orElseThrow());
        }
    }

    @Test
    void anEarlierLineThatNamesAnExceptionIsOnlyText() {
        StackTrace trace = found("java.lang.OutOfMemoryError\n" + printed(new Stop()));

        assertThat(trace.exception()).endsWith("StackTraceIT$Stop");
        assertThat(trace.isLackOfMemory()).isFalse();
    }

    @Test
    void aSuppressedExceptionIsNoTraceOfItsOwn() {
        Throwable error = new IllegalStateException("outer", new ArithmeticException());
        error.addSuppressed(new ArrayStoreException());

        assertThat(StackTrace.originsIn(printed(error)))
                .extracting(StackTrace.Origin::type)
                .containsExactly("java.lang.IllegalStateException");
    }
}
