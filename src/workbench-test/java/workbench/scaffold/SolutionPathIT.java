package workbench.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is about its first path. The paths after a {@code +} are the other files of the folder. */
class SolutionPathIT {
    private static final Path TOP = Path.of("/home/cf-fan-1999/algo2024").toAbsolutePath();

    @BeforeAll
    static void needsHangulInPaths() {
        assumeTrue(OS.WINDOWS.isCurrentOs()
                || Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode("백\u2005"));
    }

    private static String numberAndTitle(Path top, String paths) {
        List<Path> files = Stream.of(paths.split(" \\+ ", -1)).map(top::resolve).toList();
        Dates dates = new Dates(top, files);
        List<SolutionPath> named = new ArrayList<>();
        for (Path file : files) {
            try {
                named.add(SolutionPath.of(top, file, dates, new Groups(top, files)));
            } catch (Doubt e) {
                if (named.isEmpty()) {
                    throw e;
                }
            }
        }
        return (named.get(0).number() + " " + new Titles(named).of(named.get(0))).strip();
    }

    @ParameterizedTest
    @CsvSource({
        "백준/Silver/1000.\u2005더하기\u20052/더하기\u20052.java, 1000 더하기 2",
        "Silver/1000. 더하기/더하기.java, 1000 더하기",
        "백준/Gold/1001. 1학기/1학기.java, 1001 1학기",
        "백준/Gold/12100. 2048 카카오/2048 카카오.java, 12100 2048 카카오",
        "백준/Gold/12100. 2048 (Easy)/Main.java, 12100 2048 (Easy)",
        "백준/Silver/2606.바이러스/바이러스.java, 2606 바이러스",
        "백준/Silver/1001.1학기/1학기.java, 1001 1학기",
        "15649. N과 M （1）/N과 M （1）.java, 15649 N과 M (1)",
        "1000. A＋B ㄷㄷ²/A＋B ㄷㄷ².java, 1000 A+B ㄷㄷ²",
        "7576. 토마토/토마토.java + 7569. 토마토/토마토.java, 7576 토마토",
        "_01000_01999/Main_1004_N과M2.java, 1004 N과M2",
        "1-5000/1005.java, 1005",
        "src/Boj1006.java, 1006",
        "2023/BOJ_1007.java, 1007",
        "1000/BOJ_1007.java, 1007",
        "algorithm/greedy/Exercise1008.java, 1008",
        "BOJ_1007_풀이2.java, 1007",
        "BOJ_1007_Fail.java, 1007",
        "230105/p01009/Main.java, 1009",
        "1004/Main.java, 1004",
        "2023/1004/Main.java + 2023/1005/Main.java, 1004",
        "1010. Bridges/Main.java, 1010 Bridges",
        "1012. Worms/Search.java, 1012 Worms",
        "BOJ_1012/Search.java, 1012",
        "14500/Tetromino.java, 14500",
        "codeforces/boj/1011.java, 1011",
        "8979/TheOlympics.java, 8979",
        "4134/OptimusPrime.java, 4134",
        "boj/graph/Solution7465.java, 7465",
        "1012/Cabbage.java + 2606/Virus.java, 1012",
        "2606/Virus.java + 1012/Cabbage.java, 2606",
        "1012/Cabbage.java + 7576/Tomato.java, 1012",
        "1105/Main_1004.java, 1004",
        "2024-03-11_Exercise1008.java, 1008",
        "Main_12100_2048_Easy.java, 12100 2048 Easy",
        "Main_1011_2048_Easy.java, 1011 2048 Easy",
        "BOJ_1012_2024_bottom.java, 1012 2024 bottom",
        "Main_1013_대전_3반_아무개.java + Main_1014_대전_3반_아무개.java, 1013",
        "Main_1013_토마토_대전_3반_아무개.java + Main_1014_별_찍기_대전_3반_아무개.java, 1013 토마토",
        "Main_1013_가_Kim.java + Main_1014_Kim.java + Main_1015_A_Kim.java + Main_1016_B.java, 1013 가",
        "Main_1966_프린터_큐.java + Main_10845_큐.java + Main_2636_치즈.java + Main_2638_치즈.java, 1966 프린터 큐",
        "Main_10845_큐.java + Main_1966_프린터_큐.java + Main_2636_치즈.java + Main_2638_치즈.java, 10845 큐",
        "Main_2636_치즈.java + Main_2638_치즈.java + Boj1000.java + Boj1001.java, 2636 치즈",
        "Main_10610_30.java, 10610 30",
        "Boj1007_2.java, 1007",
        "Boj1007_02.java, 1007",
        "2000/2606/Main.java, 2606",
        "_2000/2606/Main.java, 2606",
        "2000/silver/Virus2606.java, 2606",
        "_10000/12865/Main.java, 12865",
        "_1000/1000/Main.java + _1000/1005/Main.java, 1000",
        "1000/Main.java + 2606/Main.java, 1000",
        "1000_더하기/Main_1000.java, 1000 더하기",
        "1000/1021/Rotate.java + 1000/1105/Eight.java, 1021",
        "1000/1105/Eight.java + 1000/1021/Rotate.java, 1105",
        "1100/1105/Eight.java, 1105",
        "1463_1로만들기/Main.java, 1463 1로만들기",
        "11726_2xn/Main.java, 11726 2xn",
        "12100_2048/Main.java, 12100 2048",
        "week1_1260/Main.java, 1260",
        "week1_1300/Main.java, 1300",
        "03_1316_단어/Main.java, 1316 단어",
        "1000번대/1005/Main.java, 1005",
        "Main_1013_구간_합.java + Main_1014_부분_합.java + Main_1015_A.java + Main_1016_B.java, 1013 구간 합",
        "Main_1013_토마토.java + week2/Main_1013_토마토.java, 1013 토마토",
        "Main_1013_N과_M_2.java + Main_1014_숨바꼭질_2.java, 1013 N과 M 2"
    })
    void findsTheNumberAndTheTitle(String paths, String expected) {
        assertThat(numberAndTitle(TOP, paths)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "SWEA/D2/1002. 숫자/숫자.java, another judge",
        "프로그래머스/1/1003. 점프/점프.java, another judge",
        "src/Jungol1335.java, another judge",
        "src/Solution_1002_SWEA.java, another judge",
        "SweaD2_1002.java, another judge",
        "timus/1402/Main.java, another judge",
        "acmp/problem1403/Main.java, another judge",
        "e-olymp/Problem1404.java, another judge",
        "Luogu/P1405.java, another judge",
        "HDU1406.java, another judge",
        "LightOJ/1407.java, another judge",
        "graph/Solution7465.java, SWEA uses the name Solution",
        "7465/Solution.java, SWEA uses the name Solution",
        "Main.java, no problem number",
        "1-5000/Main.java, no problem number",
        "1000~1999/Sum.java, no problem number",
        "1000번대/Sum.java, no problem number",
        "2024_03/Main.java, no problem number",
        "2024_1학기/Main.java, no problem number",
        "1000/Main.java + 1000/1021/Rotate.java, no problem number",
        "1000/2606/Main.java, several numbers",
        "2024_상반기/두수.java, may be a date",
        "2024.03.11/Main.java + 7576/Main.java, no problem number",
        "Day20230105.java, no problem number",
        "2403/Hello.java + 2404/Hello.java + 2023/Hello.java, may be a date",
        "1104/Ladder.java + 1105/Snail.java + week1/Snail.java, may be a date",
        "1104/Ladder.java + 0311/Snail.java, may be a date",
        "1104/Main.java + 0311/Main.java, may be a date",
        "2023/Hello.java, may be a date",
        "2023/week1/Main.java, may be a date",
        "1104_2606.java, the first may be a date",
        "1104_BOJ_2606.java, the first may be a date",
        "12100/Game2048.java, several numbers"
    })
    void neverGuesses(String paths, String reason) {
        assertThatThrownBy(() -> numberAndTitle(TOP, paths))
                .isInstanceOf(Doubt.class)
                .hasMessageContaining(reason);
    }

    /** Every form that real repositories are known to use. Each path gets its number, or "-" for a skip. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        백준/Silver/1000.\u2005더하기\u20052/더하기\u20052.java | 1000
        백준/Gold/1001. 1학기/1학기.java | 1001
        SWEA/D2/1002. 숫자/숫자.java + 프로그래머스/1/1003. 점프/점프.java | - -
        _01000_01999/Main_1004_N과M2.java + 1-5000/1005.java | 1004 1005
        src/Boj1006.java + BOJ_1007.java + algorithm/greedy/Exercise1008.java | 1006 1007 1008
        BOJ_1007_풀이2.java + BOJ_1007_Fail.java | 1007 1007
        백준/Silver/1009.나누기/나누기.java | 1009
        1010/Bridge.java + 2606/Virus.java | 1010 2606
        0311/Snail.java + 1104/Ladder.java | - -
        2024_0311/Main.java + 2024_0312/Main.java | - -
        24_1104/Main.java + 24_1105/Main.java | - -
        2024_0311/Main.java + 24_1104/Main.java + 7576/Main.java | - - 7576
        2024_1104/Main_2178.java + 2024-0311/Main_2178.java + 24_1104/2606/Main.java | 2178 2178 2606
        2024_0311.java + 24.1104.java + 2024년 1104/Main.java + 2024_1104_2178.java | - - - -
            1000/17_1003.java + 1000/18_1004/Main.java + 1100/21_1120.java | 1003 1004 1120
            10000/15_1012/Main.java + ssafy_1234/24_1104/Main.java + 15_1018_2048.java | - - -
            Day21_1018/Main.java + S25_1101.java + BOJ_20_1021.java + BOJ_2023_0311.java | 1018 1101 1021 2023
            7576_24_1104/Main.java + 03_1012/Main.java | 7576 1012
        1000/Main.java + 1000/1001/Main.java | - 1001
        Main_1011_2048_Easy.java + BOJ_1012_2024_bottom.java | 1011 1012
        Main_1013_대전_3반_아무개.java | 1013
        graph/Solution1014.java | -
        2000/2606/Main.java + _2000/2606/Main.java | 2606 2606
        1463_1로만들기/Main.java + week1_1260/Main.java | 1463 1260
        src/search/Boj1015.java | 1015
        """)
    void readsEveryKnownForm(String paths, String numbers) {
        List<Path> files = Stream.of(paths.split(" \\+ ", -1)).map(TOP::resolve).toList();
        Function<Path, String> numberOf = file -> {
            try {
                return SolutionPath.of(TOP, file, new Dates(TOP, files), new Groups(TOP, files))
                        .number();
            } catch (Doubt e) {
                return "-";
            }
        };

        assertThat(files).map(numberOf).containsExactly(numbers.split(" ", -1));
    }

    @Test
    void seesAnotherJudgeAboveTheFolder() {
        assertThatThrownBy(() -> numberAndTitle(TOP.resolve("SWEA/D2"), "1002.java"))
                .hasMessageContaining("another judge");
    }

    @Test
    void readsHangulThatMacOsHasTakenApart() {
        assertThat(numberAndTitle(TOP, Normalizer.normalize("백준/Solution_2606_바이러스.java", Normalizer.Form.NFD)))
                .isEqualTo("2606 바이러스");
    }
}
