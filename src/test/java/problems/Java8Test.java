package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import support.Checkout;
import workbench.problem.Problem;

class Java8Test {
    @Test
    void everyMainCompilesForJava8WithNoDependencies(@TempDir Path empty, @TempDir Path classes) throws IOException {
        for (Problem problem : Checkout.REPOSITORY.problems()) {
            int exitCode = ToolProvider.getSystemJavaCompiler()
                    .run(
                            null,
                            null,
                            null,
                            "--release",
                            "8",
                            "-Xlint:-options",
                            "-encoding",
                            "UTF-8",
                            "-cp",
                            empty.toString(),
                            "-sourcepath",
                            Checkout.REPOSITORY.sources().toString(),
                            "-d",
                            classes.toString(),
                            problem.source("Main").toString());
            assertThat(exitCode).as(problem.name()).isZero();
        }
    }
}
