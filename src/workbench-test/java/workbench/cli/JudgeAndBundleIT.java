package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbench.Sandbox;
import workbench.judge.SubmitFile;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.Repository;

class JudgeAndBundleIT {
    private Sandbox sandbox;
    private Path main;

    private static String printing(String expression) {
        return "public class Main { public static void main(String[] args) { System.out.println(" + expression
                + "); } }\n";
    }

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        main = sandbox.source("p1/Main.java", "package p1;\n" + printing("Integer.getInteger(\"BOJ\") + 2"));
        sandbox.write("testdata/p1/a.in", "");
        sandbox.write("testdata/p1/a.ans", "3\n");
    }

    @Test
    void findsTheRepositoryFromASubFolder() {
        assertThat(Repository.around(main.getParent())).contains(sandbox.repository);
    }

    @Test
    void bundlesToAFileOrToStandardOutputButNeverOverASource() throws IOException {
        String bundle = Cli.run(sandbox, "bundle", 1, "-o", "-").expect(Exit.SUCCESS);
        assertThat(bundle).isEqualTo(printing("Integer.getInteger(\"BOJ\") + 2"));
        assertThat(Cli.run(sandbox, "bundle", "p1").expect(Exit.SUCCESS)).endsWith("target/submit/p1/Main.java\n");
        assertThat(sandbox.path("target/submit/p1/Main.java")).hasContent(bundle);

        Cli.run(sandbox, "bundle", 1, "-o", main).expectError("will not overwrite");
        for (String name : List.of("pom.xml", "wb", "docs/layout.md", ".git/config", ".ci/run")) {
            Cli.run(sandbox, "bundle", 1, "-o", sandbox.write(name, "mine")).expectError("will not overwrite");
            assertThat(sandbox.path(name)).hasContent("mine");
        }
        Cli.run(sandbox, "bundle", 1, "-o", sandbox.write("templates/Main.txt", "mine"))
                .expectError("will not overwrite");
        for (String name : List.of("Main.java", "docs/bundles/Main.java")) {
            Cli.run(sandbox, "bundle", 1, "-o", sandbox.write(name, "old")).expect(Exit.SUCCESS);
            assertThat(sandbox.path(name)).hasContent(bundle);
        }
        assertThat(Files.readString(main)).startsWith("package p1;");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a symbolic link needs special rights")
    void noLinkOrDetourLeadsOverASource() throws IOException {
        Path elsewhere = Files.move(main.getParent(), sandbox.path("elsewhere"));
        Files.createSymbolicLink(main.getParent(), elsewhere);
        for (Path target : List.of(
                main,
                elsewhere.resolve("Main.java"),
                Files.createSymbolicLink(sandbox.path("soft"), main),
                Files.createLink(sandbox.path("hard"), sandbox.path("testdata/p1/a.ans")))) {
            Cli.run(sandbox, "bundle", 1, "-o", target).expectError("will not overwrite");
        }
        Cli.run(sandbox, "bundle", 1, "-o", sandbox.path("new/../src/main/java/p1/Main.java"))
                .expect(Exit.ERROR);
        assertThat(Files.readString(main)).startsWith("package p1;");
    }

    @Test
    void theWorstExitCodeWinsAndAnErrorStopsNoLaterProblem() throws IOException {
        sandbox.write("testdata/p2/problem.properties", "oops=1");
        sandbox.write("testdata/p1/notes.txt", "");
        Cli judged = Cli.run(sandbox, "judge", 2, 1);
        assertThat(judged.expect(Exit.ERROR)).contains("1: AC", "1 of 2 problems accepted");
        assertThat(judged.err()).contains("unknown key 'oops'", "warning: testdata/p1: not used", ": notes.txt\n");
    }

    @Test
    void oneBrokenProblemBlocksNoOther() throws IOException {
        sandbox.source("p2/Main.java", "package p2;\nclass Main { oops }");
        CaseWriter.add(sandbox.problem(2).caseFolder(), "sample", List.of(new CaseText("", "")));
        assertThat(Cli.run(sandbox, "judge").expect(Exit.VERDICT))
                .containsPattern("  a +AC +\\d+ ms ")
                .contains(
                        "1: AC, 1 of 1 cases passed",
                        "2: CE, src/main/java/p2/Main.java:2: ",
                        "1 of 2 problems accepted");

        Cli bundle = Cli.run(sandbox, "bundle", 2);
        assertThat(bundle.expect(Exit.VERDICT)).isEmpty();
        assertThat(bundle.err()).hasLineCount(1).contains("Main.java:2");
        assertThat(SubmitFile.pathOf(sandbox.problem(2))).doesNotExist();
    }

    @Test
    void judgesSomeonesOwnFile() throws IOException {
        Path own = sandbox.write("my answer.txt", "\uFEFFpackage my.own;\r\n" + printing("\"3\".strip()"));
        assertThat(Cli.run(sandbox, "judge", 1, "--source", own).expect(Exit.SUCCESS))
                .contains("1: AC");

        Files.writeString(own, printing("3.0004"));
        assertThat(Cli.run(sandbox, "judge", 1, "--source", own).expect(Exit.VERDICT))
                .contains("WA", "line 1: expected \"3\", found \"3.0004\"");
        sandbox.write("testdata/p1/problem.properties", "tolerance=0.001");
        Cli.run(sandbox, "judge", 1, "--source", own).expect(Exit.SUCCESS);

        Files.writeString(own, "class Other {}");
        assertThat(Cli.run(sandbox, "judge", 1, "--source", own).expect(Exit.VERDICT))
                .contains("CE", "no class has public static void main");
    }

    @Test
    void usesTheSpecFromSourceAndKeepsAFailingInput() throws IOException {
        sandbox.with("kit").source("p1/Spec.java", """
                package p1;
                public class Spec implements kit.ProblemSpec {
                    public String generate(kit.Choices choices) { return "" + choices.size(3, 4); }
                    public String bruteForce(String input) { return input; }
                }""");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .containsPattern("smallest +AC")
                .containsPattern("largest +WA")
                .contains("target/failed/p1/largest.in");
        assertThat(sandbox.path("target/failed/p1/largest.in")).hasContent("4");
    }

    @Test
    void neverPassesWithoutAnswers() throws IOException {
        Files.delete(sandbox.path("testdata/p1/a.ans"));
        Cli unanswered = Cli.run(sandbox, "judge", 1);
        assertThat(unanswered.expect(Exit.ERROR))
                .contains("1: UNCHECKED", "it has no answer file")
                .doesNotContain("Submit");
        Files.delete(sandbox.path("testdata/p1/a.in"));
        Cli.run(sandbox, "judge", 1).expectError("has no cases; add testdata/p1/sample-1.in");
    }

    @Test
    void refusesBadUsageInOneLine() {
        Cli.run(sandbox).expectError("Missing required subcommand");
        Cli.run(sandbox, "judge", "--sauce").expectError("Unknown option");
        Cli.run(sandbox, "judge", 7).expectError("there is no problem 7");
        Cli.run(sandbox, "bundle", "../x").expectError("not a problem ID");
        Cli.run(sandbox, "judge", "--source", main).expectError("exactly one problem");
        Cli.run(sandbox, "judge", 1, "--source", sandbox.path("missing.java")).expectError("no such file");
    }

    @Test
    void sparesEveryFileThatWasCompiled() throws IOException {
        Path own = sandbox.write("h/Sol.java", printing("Help.N"));
        String helper = "class Help { static final int N = 3; }";

        Cli.run(sandbox, "bundle", 1, "--source", own, "-o", sandbox.write("h/Help.java", helper))
                .expectError("will not overwrite");

        assertThat(sandbox.path("h/Help.java")).hasContent(helper);
    }

    @Test
    void warnsOfAByteOrderMarkThatWouldStopMaven() throws IOException {
        sandbox.source("p1/Main.java", "\uFEFFpackage p1;" + printing("lib.Help.N"));
        sandbox.source("lib/Help.java", "\uFEFFpackage lib; public class Help { public static int N = 3; }");
        sandbox.source("p1/Old.java.txt", "\uFEFF");

        for (String command : List.of("judge", "bundle")) {
            Cli warned = Cli.run(sandbox, command, 1);
            warned.expect(Exit.SUCCESS);
            assertThat(warned.err())
                    .hasLineCount(2)
                    .contains("p1/Main.java starts with a byte order mark, so Maven will stop", "lib/Help.java starts");
        }
    }
}
