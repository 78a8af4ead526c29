package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import support.Untimed;
import workbench.MvnTest;
import workbench.Sandbox;
import workbench.judge.Skip;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.Problem;
import workbench.problem.Template;

/** Unfinished problems get in the way of no other, and never pass for finished. */
class UnfinishedIT {
    private static final String PRINTS_3 =
            "class Main { public static void main(String[] a) { System.out.println(3); } }";

    private Sandbox sandbox;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("common", "kit");
    }

    private void problem(int id, String main, String settings, String answer) throws IOException {
        sandbox.source("p" + id + "/Main.java", "package p" + id + ";" + main);
        sandbox.write("testdata/p" + id + "/problem.properties", settings);
        CaseWriter.add(
                sandbox.problem(id).caseFolder(),
                "sample",
                answer.isEmpty() ? List.of() : List.of(new CaseText("", answer)));
    }

    @Test
    void judgeSkipsAndCountsThemUnlessTheyAreNamed() throws IOException {
        Cli.run(sandbox, "new", 1).expect(Exit.SUCCESS);
        CaseWriter.add(sandbox.problem(1).caseFolder(), "sample", List.of(new CaseText("", "3")));
        problem(2, "broken", "solved=false", "3");
        problem(3, PRINTS_3, "io=interactive", "3");
        problem(4, PRINTS_3, "", "");
        problem(5, PRINTS_3, "", "");
        for (int id = 10; id < 13; id++) {
            problem(id, PRINTS_3, "", "");
        }
        String skipped = "8 skipped: 1 not started (1), 1 with solved=false (2), 1 interactive or with named files (3),"
                + " 5 with no cases yet (4, 5, 10 and 2 more)\n";
        assertThat(Cli.run(sandbox, "judge").expect(Exit.ERROR)).isEqualTo(skipped);
        problem(6, PRINTS_3, "", "3");
        assertThat(Cli.run(sandbox, "judge").expect(Exit.SUCCESS)).endsWith("1 of 1 problems accepted\n" + skipped);
        problem(7, PRINTS_3, "solved=true", "4");
        assertThat(Cli.run(sandbox, "judge").expect(Exit.VERDICT)).contains("1 of 2 problems accepted");

        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT))
                .contains("1: WA")
                .containsOnlyOnce("p1/Main.java has not been touched");
        assertThat(Cli.run(sandbox, "judge", 7).expect(Exit.VERDICT)).doesNotContain("touched");
        assertThat(Cli.run(sandbox, "judge", 2).expect(Exit.VERDICT)).contains("2: CE");
        Cli.run(sandbox, "judge", 3).expectError("is interactive");
        Cli.run(sandbox, "judge", 4).expectError("has no cases");
    }

    @Test
    void aMainIsNotStartedUntilItsCodeChanges() throws IOException {
        Cli.run(sandbox, "new", 1, "--title", "Old").expect(Exit.SUCCESS);
        sandbox.write("templates/Main.txt", "package {package};\n// {heading}\nclass Main { int mine; }");
        Cli.run(sandbox, "new", "second").expect(Exit.SUCCESS);
        for (Problem problem : sandbox.repository.problems()) {
            String text = Files.readString(problem.source("Main"));
            Files.writeString(problem.source("Main"), "\uFEFF/* an idea */" + text.replace("\n", "\r\n"));
            assertThat(Template.isMainUntouched(problem)).as(text).isTrue();
            Files.writeString(problem.source("Main"), text.replace("class Main {", "class Main { int n;"));
            assertThat(Template.isMainUntouched(problem)).as(text).isFalse();
        }
    }

    @Test
    void anUntouchedMainStaysSkippedWhileTheTemplateChanges() throws Exception {
        for (int id = 1; id <= 3; id++) {
            sandbox.write(
                    "templates/Main.txt",
                    "package {package};\nclass Main {\n int field" + id
                            + ";\n public static void main(String[] a) {}\n}\n");
            Cli.run(sandbox, "new", id).expect(Exit.SUCCESS);
            CaseWriter.add(sandbox.problem(id).caseFolder(), "sample", List.of(new CaseText("", "3")));
        }
        for (Path file :
                List.of(sandbox.problem(1).source("Main"), sandbox.problem(1).settingsFile())) {
            Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        }

        assertThat(MvnTest.run(sandbox)).contains("3 not started (1, 2, 3)").endsWith("0 failed, 3 skipped");
        sandbox.write("testdata/p2/problem.properties", "title=from before the checksum");
        assertThat(Skip.of(sandbox.problem(2), Untimed.BUDGETS)).isEmpty();
        sandbox.source("p1/Main.java", "package p1;" + PRINTS_3);
        assertThat(Skip.of(sandbox.problem(1), Untimed.BUDGETS)).isEmpty();
    }

    @Test
    void aCaseWithNoAnswerShowsItsOutputAndStopsNoOther() throws IOException {
        problem(1, PRINTS_3, "", "3");
        sandbox.write("testdata/p1/my1.in", "mine");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS))
                .containsPattern("my1 +-- .*answer not checked")
                .contains(
                        "Actual:\n      3\n",
                        "1: AC, 1 of 1 cases passed; 1 more ran with no answer to check",
                        "Submit");
    }

    @Test
    void aLargeCaseWithNoAnswerTakesOneLineAndCanStillFail() throws IOException {
        problem(1, PRINTS_3, "", "3");
        sandbox.write("testdata/p1/big.in", "1\n".repeat(1000));
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.SUCCESS)).hasLineCount(6);
        problem(
                1,
                PRINTS_3.replace(
                        "(3);", "(3); new java.util.Scanner(System.in).forEachRemaining(word -> a[0].length());"),
                "",
                "3");
        assertThat(Cli.run(sandbox, "judge", 1).expect(Exit.VERDICT)).containsPattern("big +RE");
    }
}
