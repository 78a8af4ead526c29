package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Sandbox;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.FileTree;
import workbench.problem.Settings;
import workbench.problem.SourceText;

/** {@code new --from} with a folder, and helpers that lie beside a solution. */
class FolderImportIT {
    private static final String PRINTS =
            "%s public class %s { public static void main(String[] a) { System.out.println(%s); } }";

    private Sandbox sandbox;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
    }

    private Path old(String path, String header, String className, String printed) throws IOException {
        return sandbox.write("old/" + path + ".java", PRINTS.formatted(header, className, printed));
    }

    private Map<Path, String> everything() throws IOException {
        return FileTree.filesBelow(sandbox.repository.root()).stream()
                .collect(Collectors.toMap(file -> file, SourceText::read));
    }

    @Test
    void adoptsWhatItIsSureOfAndASecondRunChangesNothing() throws IOException {
        old("1000. Sum/Sum", "", "Main", "1");
        old("a/BOJ_1001", "package a;", "BOJ_1001", "2");
        old("a/BOJ_1001-2", "package a;", "Second", "0");
        old("a/BOJ_1002", "\n\n", "Broken", "oops");
        old("a/BOJ_1002_v2", "", "Mended", "3");
        old("swea/1003", "", "Solution", "0");
        old("Hello", "", "Hello", "0");
        sandbox.write("old/1004.java", "class Solution {}");
        Files.write(sandbox.path("old/1005.java"), "// 가\nvoid main() {}".getBytes("MS949"));
        Map<Path, String> before = everything();
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .hasLineCount(9)
                .contains(
                        "BOJ_1001-2.java: problem 1001 exists; it was taken from old/a/BOJ_1001.java",
                        "it does not compile: BOJ_1002.java:3: ",
                        "1003.java: its path has another judge",
                        "Hello.java: its path has no problem number",
                        "1004.java: it has no main",
                        "1005.java: not UTF-8")
                .endsWith("\n3 adopted, 6 skipped\n");
        assertThat(sandbox.problem(1000).settings())
                .returns("Sum", Settings::title)
                .returns("https://acmicpc.net/problem/1000", Settings::link);
        assertThat(Cli.run(sandbox, "bundle", 1001, "-o", "-").expect(Exit.SUCCESS))
                .contains("println(2)");
        Map<Path, String> after = everything();
        assertThat(after).containsAllEntriesOf(before);
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .endsWith("0 adopted, 9 skipped\n");
        assertThat(everything()).isEqualTo(after);
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.repository.root()).expect(Exit.SUCCESS))
                .endsWith("0 adopted, 9 skipped\n");
        Cli.run(sandbox, "new", 7, "--from", sandbox.path("old")).expectError("takes no ID");
    }

    @ParameterizedTest
    @CsvSource({"'', Kattio", "package not.the.folder;, Kattio", "'', Main", "'', Spec"})
    void aHelperBesideTheFileComesAlong(String header, String helper) throws IOException {
        Path file = old("Boj1000", header, "Boj1000", helper + ".get()");
        sandbox.write("testdata/p1/a.in", "");
        sandbox.write("testdata/p1/a.out", "3");
        assertThat(Cli.run(sandbox, "judge", 1, "--source", file).expect(Exit.VERDICT))
                .contains("a helper must be beside this file");
        sandbox.write(
                "old/" + helper + ".java",
                header + "public class " + helper + " { static int get() { return Deeper.N; } }");
        sandbox.write("old/Deeper.java", header + "class Deeper { static int N = 3; }");
        sandbox.write("old/Unrelated.java", "broken");
        Cli.run(sandbox, "judge", 1, "--source", file).expect(Exit.SUCCESS);
        assertThat(Cli.run(sandbox, "new", 2, "--from", file).expect(Exit.SUCCESS))
                .contains("Deeper.java")
                .doesNotContain("Write Main.java", "Unrelated");
        Files.move(sandbox.path("old"), sandbox.path("gone"));
        CaseWriter.add(sandbox.problem(2).caseFolder(), "sample", List.of(new CaseText("", "3")));
        Cli.run(sandbox, "judge", 2).expect(Exit.SUCCESS);
    }

    @Test
    void oneLineCountsTheFilesWhosePathsNameNoJudge() throws IOException {
        old("boj/7001/Main", "", "Main", "1");
        old("timus/7002/Main", "", "Main", "1");
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .doesNotContain("number alone")
                .endsWith("1 adopted, 1 skipped\n");

        old("usaco/7003/Main", "", "Main", "1");
        old("usaco/7004/Main", "", "Main", "1");
        old("usaco/7005/Main", "", "Main", "oops");
        old("BOJ_7006", "", "Main", "1");
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .containsPattern(
                        "\n2 files were taken for Baekjoon's by the number alone.*7003/Main.java, .*7004/Main.java\n")
                .endsWith("3 adopted, 3 skipped\n");
    }

    @Test
    void aFileInDoubtGetsTheCommandThatAdoptsIt() throws IOException {
        Path file = old("graph/Solution7465", "", "Solution7465", "1");
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .contains("Solution7465.java: SWEA uses", " new 7465 --from \"" + Shell.path(file) + "\"");
        assertThat(sandbox.repository.problems()).isEmpty();
    }

    @Test
    void aNumberThatMayBeADateStaysOutOfTheHint() throws IOException {
        old("2024_spring/Sum", "", "Sum", "1");
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .contains("2024, may be a date", " new ID --from ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.setIn(new FileInputStream("input.txt"));     | true
            new BufferedReader(new java.io.FileReader(a[0]));   | true
            new java.util.Scanner(new File("input.txt"));       | true
            /* System.setIn(new FileInputStream("input.txt")); */ | false
            new FileInputStream( FileDescriptor.in);            | false
            """)
    void aSolutionThatReadsAFileIsAdoptedWithARemark(String line, boolean readsFile) throws IOException {
        Path file = sandbox.write(
                "old/Boj1000.java",
                "import java.io.*; class Main { public static void main(String[] a) throws IOException { " + line
                        + " } }");
        for (Cli adoption : List.of(
                Cli.run(sandbox, "new", "--from", file.getParent()), Cli.run(sandbox, "new", 2, "--from", file))) {
            assertThat(adoption.expect(Exit.SUCCESS).contains("Boj1000.java: it reads a file"))
                    .as(adoption.out())
                    .isEqualTo(readsFile);
        }
        assertThat(sandbox.problem(1000).source("Main")).content().contains(line);
    }

    @Test
    void casesComeOnlyFromAProblemsOwnFolder() throws IOException {
        for (String path : List.of(
                "7001/Main", "7001/Other", "7002/Main", "7003/Main", "7004/Main", "all/Boj7005", "all/more/Boj7006")) {
            old(path, "", "Main", "3");
        }
        for (String path : List.of("7001/%s.txt", "7002/%s1.txt", "7002/%s2.txt", "7004/%s.txt", "all/%s.txt")) {
            sandbox.write("old/" + path.formatted("input"), "\uFEFF" + path + "\r\n");
            sandbox.write("old/" + path.formatted("output"), "3\r\n");
        }
        sandbox.write("old/7003/input.txt", "scratch");
        Files.writeString(sandbox.path("old/7004/output.txt"), "3", StandardCharsets.UTF_16);
        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .contains("7004/Main.java: its cases were left behind", "output.txt: not UTF-8", "6 adopted");
        assertThat(sandbox.repository.problems())
                .extracting(problem -> problem.caseFolder().cases().size())
                .containsExactly(1, 2, 0, 0, 0, 0);
        assertThat(sandbox.path("testdata/p7002/sample-2.in")).hasContent("7002/%s2.txt");
        Cli.run(sandbox, "judge", 7001, 7002).expect(Exit.SUCCESS);
    }

    /** The repository has a {@code common.Square} too, and {@code util.Stack} must not hide the JDK's. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void helpersComeFromTheSourceRootThatThePackageLineGives(boolean wholeFolder) throws IOException {
        sandbox.source("common/Square.java", "package common; public class Square { public static int N = 100; }");
        sandbox.write("old/src/common/Square.java", "package common; public class Square { public static int N = 1; }");
        sandbox.write("old/src/util/Stack.java", "package util; class Stack { static int size = search.Near.N; }");
        sandbox.write(
                "old/src/util/Cell.java",
                "package util; public class Cell { public static int get() { return Stack.size; } }");
        sandbox.write("old/src/util/Unused.java", "broken");
        sandbox.write("old/src/spare/Unused.java", "package spare; class Unused {}");
        sandbox.write("old/src/search/Near.java", "package search; public class Near { public static int N = 1; }");
        Path file = old(
                "src/search/Boj1015",
                "package search; import java.util.*; import util.Cell; import static util.Cell.*; import common.*; import spare.*;",
                "Boj1015",
                "Cell.get() + get() + Square.N + new Stack<String>().size()");
        Cli.run(
                        sandbox,
                        wholeFolder
                                ? new Object[] {"new", "--from", sandbox.path("old")}
                                : new Object[] {"new", 1015, "--from", file})
                .expect(Exit.SUCCESS);
        CaseWriter.add(sandbox.problem(1015).caseFolder(), "sample", List.of(new CaseText("", "3")));
        Cli.run(sandbox, "judge", 1015, "--source", file).expect(Exit.SUCCESS);
        Files.move(sandbox.path("old"), sandbox.path("gone"));
        Cli.run(sandbox, "judge", 1015).expect(Exit.SUCCESS);
        assertThat(sandbox.problem(1015).source("util/Cell")).content().startsWith("package p1015.util;");
        assertThat(sandbox.problem(1015).source("util/Unused")).doesNotExist();
    }

    @Test
    void aSolutionNamedLikeAJdkClassHidesNothing() throws IOException {
        old("search/Stack", "package search;", "Stack", "0");
        Path file =
                old("search/Boj1000", "package search; import java.util.*;", "Boj1000", "new Stack<String>().size()");
        assertThat(Cli.run(sandbox, "new", 1000, "--from", file).expect(Exit.SUCCESS))
                .doesNotContain("Stack");
    }

    @Test
    void anErrorThatOnlyTheMoveBringsKeepsItsOriginalLine() throws IOException {
        sandbox.source("Loose.java", "class Loose {}");
        Cli failed = Cli.run(sandbox, "new", 2, "--from", old("A", "\n\n\n", "A", "new Loose()"));
        failed.expect(Exit.VERDICT);
        assertThat(failed.err()).contains("A.java:4: cannot find symbol");
    }

    @Test
    void mainComesFirstAndTheToolsLast() throws IOException {
        for (String name : List.of("Brute", "Check", "Gen", "Main")) {
            old("5002/" + name, "", name, "\"from " + name + "\"");
        }
        for (String name : List.of("Brute", "Gen", "Sum", "Total")) {
            old("5003/" + name, "", name, "\"from " + name + "\"");
        }

        Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS);

        assertThat(sandbox.problem(5002).source("Main")).content().contains("from Main");
        assertThat(sandbox.problem(5003).source("Main")).content().contains("from Sum");
    }

    @Test
    void anEmptyMainGivesWayToASolutionButNotToATool() throws IOException {
        String stub = "class Main { public static void main(String[] a) throws Exception {\r\n\t// TODO\r\n\t} }";
        sandbox.write("old/5002/Main.java", stub);
        old("5002/Sum", "", "Sum", "77");
        sandbox.write("old/5003/Main.java", stub);
        old("5003/Brute", "", "Brute", "77");

        Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS);

        assertThat(sandbox.problem(5002).source("Main")).content().contains("println(77)");
        assertThat(sandbox.problem(5003).source("Main")).content().contains("// TODO");
    }

    @Test
    void aToolDoesNotTakeThePlaceOfAMainInAnotherEncoding() throws IOException {
        old("5003/Brute", "", "Brute", "0");
        Files.write(
                sandbox.path("old/5003/Main.java"),
                PRINTS.formatted("/* 가 */", "Main", "77").getBytes("MS949"));

        assertThat(Cli.run(sandbox, "new", "--from", sandbox.path("old")).expect(Exit.SUCCESS))
                .contains("Main.java comes first, and needs another encoding", "0 adopted");
        Cli.run(sandbox, "new", "--from", sandbox.path("old"), "--encoding=MS949")
                .expect(Exit.SUCCESS);

        assertThat(SourceText.read(sandbox.problem(5003).source("Main"))).contains("println(77)");
    }
}
