package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Sandbox;
import workbench.judge.SubmitFile;

/** From the file that is open in an editor to the file to submit. */
@Timeout(300)
class EditLoopIT {
    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.write("testdata/p1/a.in", "\uFEFF3");
        sandbox.write("testdata/p1/a.out", "yes");
    }

    private Path program(String name, String body) throws IOException {
        return sandbox.source("p1/" + name + ".java", """
                package p1; import java.io.*; import java.nio.file.*; import java.util.*;
                class %s { public static void main(String[] args) throws Exception { %s } }""".formatted(name, body));
    }

    @Test
    void theFileToSubmitIsAlwaysTheOneThatWasJudged() throws IOException {
        Path submit = SubmitFile.pathOf(sandbox.problem(1));
        program("Main", "System.out.print(\"YES\");");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .contains("1: WA", "would pass with ignoreCase=true")
                .doesNotContain("Submit");
        assertThat(submit).content(UTF_8).contains("YES");
        Path other = program("Other", "System.out.print(\"yes\");");
        assertThat(Cli.run(sandbox, "judge", 1, "--source", other).expect(Exit.SUCCESS))
                .doesNotContain("Submit");
        assertThat(submit).content(UTF_8).contains("YES");
        program("Main", "System.out.print(\"yes\");");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).endsWith("target/submit/p1/Main.java\n");
        assertThat(submit).hasContent(Cli.run(sandbox, "bundle", 1, "-o", "-").expect(Exit.SUCCESS));
        program("Main", "broken");
        Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT);
        assertThat(submit).doesNotExist();
    }

    @Test
    void anotherClassIsNamedAndNeverBecomesTheFileToSubmitUnasked() throws IOException {
        Path submit = SubmitFile.pathOf(sandbox.problem(1));
        program("Main", "System.out.print(\"yes\"); int fast;");
        Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS);
        Path brute = program("Brute", "System.out.print(\"yes\"); int slow;");
        Path older = sandbox.source(
                "p1/old/Main.java",
                Files.readString(brute).replace("p1", "p1.old").replace("Brute", "Main"));
        for (Path other : List.of(brute, older)) {
            assertThat(Cli.run(sandbox, "judge", other).expect(Exit.SUCCESS))
                    .contains(other.getFileName() + ", not the problem's Main", "1: AC")
                    .doesNotContain("Submit", "has changed");
        }
        assertThat(Cli.run(sandbox, "judge", program("Broken", "oops")).expect(Exit.VERDICT))
                .contains("1: CE, src/main/java/p1/Broken.java");
        assertThat(submit).content(UTF_8).contains("fast");

        Cli bundled = Cli.run(sandbox, "bundle", brute);
        assertThat(bundled.expect(Exit.SUCCESS)).hasLineCount(1).endsWith("target/submit/p1/Main.java\n");
        assertThat(bundled.err()).contains("holds the code of", "Brute.java");
        assertThat(submit).content(UTF_8).contains("slow");
    }

    @Test
    void oneCaseOfSeveralEarnsNoSubmit() throws IOException {
        program("Main", "System.out.print(\"yes\");");
        assertThat(Cli.run(sandbox, "judge", 1, "--case=a").expect(Exit.SUCCESS))
                .contains("Submit");
        sandbox.write("testdata/p1/b.in", "");
        sandbox.write("testdata/p1/b.out", "no");
        assertThat(Cli.run(sandbox, "judge", 1, "--case=a").expect(Exit.SUCCESS))
                .endsWith("1: AC, 1 of 1 cases passed; only 1 of the 2 cases ran\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"interactive", "files"})
    void aProblemThatCannotBeJudgedKeepsNoOldFileToSubmit(String io) throws IOException {
        Path submit = SubmitFile.pathOf(sandbox.problem(1));
        sandbox.write("testdata/p1/problem.properties", "io=" + io);
        program("Main", "int older;");
        Cli.run(sandbox, "bundle", 1).expect(Exit.SUCCESS);
        program("Main", "int newer;");
        Cli.run(sandbox, "judge", 1).expectError("cannot be judged locally");
        assertThat(submit).content(UTF_8).contains("newer");
        program("Main", "broken");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.ERROR)).contains("1: CE");
        assertThat(submit).doesNotExist();
    }

    @Test
    void aFileThatChangedDuringTheRunIsNotRecommended() throws Exception {
        Path submit = SubmitFile.pathOf(sandbox.problem(1));
        String waits =
                "Path gate = Paths.get(\"%s\"); Files.createFile(gate);".formatted(Shell.path(sandbox.path("gate")))
                        + " for (int i = 0; i < 6000 && Files.exists(gate); i++) Thread.sleep(10);";
        sandbox.write("testdata/p1/problem.properties", "timeLimitSeconds=60");
        program("Main", waits + " System.out.print(\"yes\");");
        CompletableFuture<Cli> slow = CompletableFuture.supplyAsync(() -> Cli.run(sandbox, "judge", 1));
        while (Files.notExists(sandbox.path("gate")) && !slow.isDone()) {
            Thread.sleep(10);
        }
        program("Main", "System.out.print(\"wrong\");");
        Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT);
        Files.delete(sandbox.path("gate"));
        assertThat(slow.get().expect(Exit.SUCCESS))
                .contains("1: AC", "Main.java has changed")
                .doesNotContain("Submit");
        assertThat(submit).content(UTF_8).contains("wrong");
    }

    @Test
    void aPathStandsForItsProblemOrItsSolution() throws Exception {
        Path main = program("Main", "int first;");
        Path helper = sandbox.source("p1/Helper.java", "package p1; class Helper { /* void main() */ }");
        for (Path path : List.of(
                main,
                main.getParent(),
                helper,
                program("Gen", "int seed;"),
                sandbox.path("testdata/p1"),
                sandbox.path("testdata/p1/a.in"))) {
            assertThat(Cli.run(sandbox, "bundle", path, "-o", "-").expect(Exit.SUCCESS))
                    .contains("first");
        }
        assertThat(Cli.run(sandbox, "bundle", program("Other", "int second;"), "-o", "-")
                        .expect(Exit.SUCCESS))
                .contains("second");
        ProcessBuilder here = Cli.process(sandbox, List.of(), "bundle", ".", "-o", "-")
                .directory(main.getParent().toFile());
        assertThat(Cli.finish(here.start()).expect(Exit.SUCCESS)).contains("first");
        Cli.run(sandbox, "judge", sandbox.source("lib/A.java", "")).expectError("is not in a problem's folder");
        Cli.run(sandbox, "judge", sandbox.path("testdata")).expectError("is not in a problem's folder");
    }

    @Test
    void debugTurnsAssertionsOnAndTheJudgesMarkOff() throws Exception {
        program(
                "Main",
                "System.out.print(System.getProperty(\"ONLINE_JUDGE\") + \" \" + Main.class.desiredAssertionStatus());");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1).start()).out())
                .isEqualTo("1 false");
        assertThat(Cli.finish(Cli.process(sandbox, List.of(), "run", 1, "--debug")
                                .start())
                        .out())
                .isEqualTo("null true");
    }

    @Test
    void aSpecThatIsNewerThanTheJarIsNotBlamed() throws IOException {
        program("Main", "");
        Path choices = sandbox.with("kit").path("src/main/java/kit/Choices.java");
        Files.writeString(
                choices,
                Files.readString(choices)
                        .replace("interface Choices {", "interface Choices { default int newer() { return 1; }"));
        sandbox.source("p1/Spec.java", """
                package p1;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return "" + choices.newer(); }
                    public String bruteForce(String input) { return input; }
                }""");
        Cli.run(sandbox, "stress", 1).expectError("kit has changed since this workbench was built; rebuild it");
    }
}
