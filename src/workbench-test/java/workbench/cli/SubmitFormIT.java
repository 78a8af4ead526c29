package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Sandbox;
import workbench.judge.SubmitFile;

/** The file to submit fits the judge's form, and {@code judge} leads there. The task is to print 1. */
class SubmitFormIT {
    /** As Codeforces quotes it when it refuses a file. */
    private static final Pattern CODEFORCES =
            Pattern.compile("[^{}]*public\\s+(final)?\\s*class\\s+(\\w+).*", Pattern.DOTALL);

    private static final String RIGHT = "System.out.println(1);";

    private Sandbox sandbox;

    @BeforeEach
    void createProblem(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        sandbox.sample("", "1");
        settings("");
        solution("", RIGHT);
    }

    private void settings(String line) throws IOException {
        sandbox.write("testdata/p1/problem.properties", "timeLimitSeconds=60\n" + line);
    }

    /** The body stands on line 4. */
    private void solution(String aboveClass, String body) throws IOException {
        sandbox.source("p1/Main.java", """
                package p1;
                %s
                public class Main { public static void main(String[] args) {
                %s
                } }""".formatted(aboveClass, body));
    }

    private Cli judge() {
        return Cli.run(sandbox, "judge", 1);
    }

    private String submitted() throws IOException {
        return Files.readString(SubmitFile.pathOf(sandbox.problem(1)));
    }

    @ParameterizedTest
    @CsvSource({"8, 8", "9, 11", "11, 11", "12, 15", "15, 15"})
    void theLineBeforeSubmitGivesTheFormAndTheLowestLanguage(int release, int language) throws IOException {
        settings("release=" + release);

        assertThat(judge().expect(Exit.SUCCESS))
                .containsPattern("\nOpen https://acmicpc.net/submit/1 and choose Java " + language
                        + "\\.\nSubmit: .*target/submit/p1/Main.java\n\\z");
    }

    @Test
    void theFormIsNamedOnlyWithSubmitAndForABaekjoonNumber() throws IOException {
        sandbox.source("p_a/Main.java", "package p_a; class Main { public static void main(String[] a) {} }");
        sandbox.write("testdata/p_a/a.in", "");
        sandbox.write("testdata/p_a/a.out", "");
        assertThat(Cli.run(sandbox, "judge", "a").out()).contains("Submit").doesNotContain("Open");
        assertThat(Cli.run(sandbox, "judge").expect(Exit.SUCCESS)).doesNotContain("Open");
        settings("release=17");
        assertThat(judge().out()).doesNotContain("Open");
        settings("judge=jungol");
        assertThat(judge().out()).contains("Submit").doesNotContain("Open");
        settings("");
        solution("", "");
        assertThat(judge().expect(Exit.VERDICT)).doesNotContain("Open");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// best of {a, b}",
                "/** Prints {@code n}. */",
                "@SuppressWarnings({\"unchecked\"})",
                "// public class Solution {"
            })
    void codeforcesFindsMainBelowABrace(String aboveClass) throws IOException {
        solution(aboveClass, RIGHT);
        judge().expect(Exit.SUCCESS);
        String forBaekjoon = submitted();
        settings("judge=codeforces");

        assertThat(judge().expect(Exit.SUCCESS)).contains("Submit");

        Matcher form = CODEFORCES.matcher(submitted());
        assertThat(form.matches()).isTrue();
        assertThat(form.group(2)).isEqualTo("Main");
        assertThat(submitted()).contains(aboveClass).endsWith("\n" + forBaekjoon);
    }

    @Test
    void aFileThatFitsGetsNoFirstLine() throws IOException {
        settings("judge=codeforces");
        solution("// plain", RIGHT);

        judge().expect(Exit.SUCCESS);

        assertThat(submitted()).startsWith("// plain");
    }

    @Test
    void errorsBelowTheAddedLineNameTheUsersLines() throws IOException {
        settings("judge=codeforces");
        solution("// {}", "args[0].length();");
        assertThat(judge().expect(Exit.VERDICT)).contains("RE", "p1/Main.java:4");
        // Only the bundle is compiled as Java 8, which has no such method.
        solution("// {}", "\"\".strip();");
        assertThat(judge().expect(Exit.VERDICT)).contains("CE, src/main/java/p1/Main.java:4");
    }

    @Test
    void onlyCodeforcesStopsAt64Kilobytes() throws IOException {
        solution("// " + "x".repeat(80 << 10), RIGHT);
        assertThat(judge().expect(Exit.SUCCESS)).contains("Submit");

        settings("judge=codeforces");
        assertThat(judge().expect(Exit.VERDICT)).contains("CE", "64 KB");
        solution("// " + "x".repeat(63 << 10), RIGHT);
        assertThat(judge().expect(Exit.SUCCESS)).contains("Submit");
    }

    @Test
    void anArrowGetsOneWarningForBaekjoonAndStaysInTheFile() throws IOException {
        sandbox.source("lib/Help.java", "package lib;\npublic class Help { public static int t = 1; } // a --> b");
        solution("import lib.Help;", "while (Help.t-->0) " + RIGHT);

        for (Cli command : List.of(judge(), Cli.run(sandbox, "bundle", 1))) {
            assertThat(command.expect(Exit.SUCCESS)).contains("target/submit/p1/Main.java");
            assertThat(command.err())
                    .hasLineCount(1)
                    .startsWith("warning: src/main/java/p1/Main.java:4, src/main/java/lib/Help.java:2: ")
                    .contains("t-- > 0");
        }
        assertThat(submitted()).contains("t-->0");
        settings("judge=codeforces");
        assertThat(judge().err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import javafx.util.Pair; | ''                  | the judge has only the JDK
            import Utils.Reader;     | ''                  | the judge has only the JDK
            import java.util.Pair;   | ''                  | the judge has only the JDK
            ''                       | javafx.util.Pair p; | the judge has only the JDK
            import java.io.File;     | Map.Entry e;        | import it
            // import this           | Scanner in;         | import it
            """)
    void anImportIsAdvisedOnlyWhereItCanHelp(String aboveClass, String body, String advice) throws IOException {
        solution(aboveClass, body);

        assertThat(judge().expect(Exit.VERDICT)).contains("(" + advice + "; a helper must be beside this file");
    }
}
