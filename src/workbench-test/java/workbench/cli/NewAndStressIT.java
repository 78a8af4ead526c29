package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import support.Planted;
import workbench.Sandbox;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.Problem;
import workbench.problem.StoredCase;
import workbench.scaffold.Scaffold;

class NewAndStressIT {
    private Sandbox sandbox;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder).with("common", "kit");
    }

    @Test
    void aNewProblemBundlesButIsNotAcceptedOrStressed() throws IOException {
        sandbox.write(
                "templates/Main.txt",
                "\uFEFFpackage {package};\r\n/** {heading} */ class Main { public static void main(String[] mine) {} }");
        String title = "@합 \"A+B\" */ oops \\u000a {id} <b>\nrelease=99 #$1 \\";
        assertThat(Cli.run(sandbox, "new", 1000, "--title", title).expect(Exit.SUCCESS))
                .contains("p1000/Spec.java", "judge 1000");
        assertThat(sandbox.problem(1000).settings().title()).isEqualTo(title);
        assertThat(Cli.run(sandbox, "bundle", 1000, "-o", "-").expect(Exit.SUCCESS))
                .contains("합 \"A+B\"", "mine");
        assertThat(sandbox.problem(1000).settings().release()).isEqualTo(11);
        Cli.run(sandbox, "judge", 1000).expectError("has no cases");
        Cli.run(sandbox, "stress", 1000).expectError("has no generator; write src/main/java/p1000/Gen.java");
    }

    @Test
    void anEmptyTemplateMakesNoFile() throws IOException {
        sandbox.write("templates/Spec.txt", "\uFEFF\r\n");
        Cli.run(sandbox, "new", 1).expect(Exit.SUCCESS);
        assertThat(sandbox.problem(1).sourceFolder().toFile().list()).containsExactly("Main.java");
        sandbox.write("templates/Main.txt", "");
        assertThat(Cli.run(sandbox, "new", 2).expect(Exit.SUCCESS)).doesNotContain("p2/Main.java");
        assertThat(sandbox.problem(2).sourceFolder()).isEmptyDirectory();
    }

    @Test
    void aProblemFromAnotherJudgeGetsItsRulesAndANameInAnyCase() throws IOException {
        Cli.run(sandbox, "new", "https://codeforces.com/contest/1/problem/A?locale=en")
                .expect(Exit.SUCCESS);
        Problem problem = sandbox.repository.problem("CF1a");
        assertThat(problem.settings().link()).isEqualTo("https://codeforces.com/contest/1/problem/A");
        Cli.run(sandbox, "new", "cf1A").expectError("already exists");
        Cli.run(sandbox, "new", "atcoder.jp/contests/abc300").expectError("not a problem address");

        sandbox.source("p_cf1a/Main.java", """
                package p_cf1a;
                class Main { public static void main(String[] a) { System.out.print(" yes  " + Boolean.getBoolean("ONLINE_JUDGE")); } }""");
        CaseWriter.add(problem.caseFolder(), "sample", List.of(new CaseText("", "YES\ntrue\n")));
        assertThat(Cli.run(sandbox, "judge", "cf1A").expect(Exit.VERDICT)).contains("2000 ms, 256 MB");
        // A slow machine can need those 2 seconds to start a JVM.
        Files.writeString(problem.settingsFile(), "judge=codeforces\ntimeLimitSeconds=60");
        assertThat(Cli.run(sandbox, "judge", "cf1A").expect(Exit.VERDICT)).contains("cf1a: WA");
        Files.writeString(problem.settingsFile(), "judge=codeforces\ntimeLimitSeconds=60\nignoreCase=true");
        Cli.run(sandbox, "judge").expect(Exit.SUCCESS);

        Path large = sandbox.write("Large.java", """
                class Large { public static void main(String[] a) { System.out.print("YES " + (new byte[190 << 20].length > 0)); } }""");
        Files.writeString(problem.settingsFile(), "judge=any other\ntimeLimitSeconds=60");
        Cli.run(sandbox, "judge", "cf1a", "--source", large).expect(Exit.SUCCESS);

        Files.writeString(problem.settingsFile(), "judge=codeforces\nignoreCase=true\nio=interactive");
        Cli.run(sandbox, "judge", "cf1a")
                .expectError(
                        "is interactive, so it cannot be judged locally; try it with run --interactor FILE; bundle cf1a writes the file to submit");
        Cli.run(sandbox, "stress", "cf1a").expectError("cannot be judged locally");
    }

    @Test
    void aNameCollidesWithNothingAndGetsNoLink() throws IOException {
        sandbox.source("p_helpers/A.java", "");
        sandbox.source("primes/A.java", "");
        for (String name : List.of("common", "int", "rimes", "10", "9")) {
            Cli.run(sandbox, "new", name).expect(Exit.SUCCESS);
        }
        Cli.run(sandbox, "new", "helpers").expectError("already exists");
        assertThat(sandbox.repository.problems())
                .extracting(Problem::name)
                .containsExactly("p9", "p10", "p_common", "p_int", "p_rimes");
        assertThat(sandbox.repository.problem("int").settings().link()).isEmpty();
        assertThat(sandbox.problem(9).settings().link()).isEqualTo("https://acmicpc.net/problem/9");
    }

    @Test
    void newNeverOverwritesAndLeavesNothingBehind() throws IOException {
        Path kept = sandbox.write("testdata/p7/mine.in", "7");
        Cli.run(sandbox, "new", 7).expectError("testdata/p7 already exists");
        Cli.run(sandbox, "new", "../x").expectError("not a problem ID");
        Cli.run(sandbox, "new", 8, "--title", "\uFFFD").expectError("locale");
        assertThat(kept).hasContent("7");

        Files.move(sandbox.repository.testdata(), sandbox.path("elsewhere"));
        sandbox.write("testdata", "a file in the folder's place");
        assertThatIOException().isThrownBy(() -> new Scaffold(sandbox.problem(8), Map.of()).create(List.of()));
        assertThat(sandbox.repository.sources().toFile().list()).containsExactlyInAnyOrder("common", "kit");
    }

    @Test
    void stressSavesOnlyWhenAskedAndThenOnceUnderANewName() throws IOException {
        sandbox.withProblem(1074).write("testdata/p1074/stress-1.out", "taken");
        List<StoredCase> before = sandbox.problem(1074).caseFolder().cases();
        assertThat(stressByteSum("--cases=2000"))
                .startsWith("1074: WA on case ")
                .contains(
                        "Input:\n4 8 0\n",
                        "Expected:\n128\n",
                        "Actual:\n-128\n",
                        "Input file: ",
                        "my repo\" stress 1074 --source ",
                        "--seed 5 --cases ");
        assertThat(sandbox.problem(1074).caseFolder().cases()).isEqualTo(before);

        assertThat(stressByteSum("--cases=2000", "--save")).contains("Saved: ", "/stress-2.in");
        assertThat(stressByteSum("--cases=2000", "--save")).contains("Saved already: ", "/stress-2.in");
        assertThat(sandbox.problem(1074).caseFolder().cases())
                .hasSize(before.size() + 1)
                .filteredOn(stored -> !before.contains(stored))
                .singleElement()
                .returns("4 8 0\n", StoredCase::input)
                .returns("128\n", StoredCase::answer);
        assertThat(sandbox.path("testdata/p1074/stress-1.out")).hasContent("taken");
    }

    private String stressByteSum(String... more) {
        Stream<Object> args = Stream.of("stress", 1074, "--source", Planted.BYTE_SUM.source(), "--seed", 5);
        return Cli.run(sandbox, Stream.concat(args, Stream.of(more)).toArray()).expect(Exit.VERDICT);
    }

    @Test
    void stressPassesARightSolutionAndPrintsTheResultAlone() throws IOException {
        sandbox.withProblem(1074);
        assertThat(Cli.run(sandbox, "stress", 1074, "--seed", 1, "--cases", 20).expect(Exit.SUCCESS))
                .matches("1074: no counterexample in 20 cases \\(seed 1\\); \\d+ different inputs\n");
        Cli.run(sandbox, "stress", 1074, "--cases", 0).expectError("at least 1");
    }
}
