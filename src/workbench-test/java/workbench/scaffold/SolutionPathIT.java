package workbench.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionPathIT {
    private static final Path TOP = Path.of("/home/cf-fan-1999/algo2024").toAbsolutePath();

    @BeforeAll
    static void needsHangulInPaths() {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode("백\u2005"));
    }

    @ParameterizedTest
    @CsvSource({
        "백준/Silver/1000.\u2005더하기\u20052/더하기\u20052.java, 1000, 더하기 2",
        "백준/Gold/1001. 1학기/1학기.java, 1001, 1학기",
        "백준/Gold/12100. 2048 카카오/2048 카카오.java, 12100, 2048 카카오",
        "_01000_01999/Main_1004_N과M2.java, 1004, N과M2",
        "1-5000/1005.java, 1005, ''",
        "src/Boj1006.java, 1006, ''",
        "2023/BOJ_1007.java, 1007, ''",
        "algorithm/greedy/Exercise1008.java, 1008, ''",
        "BOJ_1007_풀이2.java, 1007, ''",
        "230105/p01009/Main.java, 1009, ''",
        "1010. Bridges/Main.java, 1010, Bridges",
        "1012. Worms/Search.java, 1012, Worms",
        "14500/Tetromino.java, 14500, ''",
        "codeforces/boj/1011.java, 1011, ''"
    })
    void findsTheNumberAndTheTitle(String path, int number, String title) {
        assertThat(SolutionPath.of(TOP, TOP.resolve(path))).isEqualTo(new SolutionPath(number, title));
    }

    @ParameterizedTest
    @CsvSource({
        "SWEA/D2/1002. 숫자/숫자.java, another judge",
        "프로그래머스/1/1003. 점프/점프.java, another judge",
        "src/Jungol1335.java, another judge",
        "src/Solution_1002_SWEA.java, another judge",
        "Main.java, no problem number",
        "1-5000/Main.java, no problem number",
        "2403/Hello.java, no problem number",
        "1105/Hello.java, no problem number",
        "SweaD2_1002.java, another judge",
        "2023/Hello.java, no problem number",
        "Day20230105.java, no problem number",
        "BOJ_12100_2048.java, several numbers",
        "1105/Main_1004.java, several numbers"
    })
    void neverGuesses(String path, String reason) {
        assertThatThrownBy(() -> SolutionPath.of(TOP, TOP.resolve(path))).hasMessageContaining(reason);
    }

    @Test
    void seesAnotherJudgeAboveTheFolder() {
        assertThatThrownBy(() -> SolutionPath.of(TOP.resolve("SWEA/D2"), TOP.resolve("SWEA/D2/1002.java")))
                .hasMessageContaining("another judge");
    }
}
