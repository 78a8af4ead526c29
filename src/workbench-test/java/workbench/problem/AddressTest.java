package workbench.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "https://www.acmicpc.net/problem/1335?x=1#top, p1335, baekjoon, true",
        "jungol.co.kr/problem/1335/, p_jungol1335, jungol, true",
        "https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en, p_abc300_a, atcoder, true",
        "codeforces.com/problemset/problem/1/A, p_cf1a, codeforces, true",
        "https://m1.codeforces.com/contest/1790/problem/F2, p_cf1790f2, codeforces, true",
        "https://codeforces.com/gym/102951/problem/B, p_cf102951b, codeforces, true",
        "https://codeforces.com/contest/921/problem/01, p_cf921_01, codeforces, true",
        "https://www.acmicpc.net/contest/problem/7/1, p_acmicpc_7_1, baekjoon, false",
        "https://cses.fi/problemset/task/1068, p_cses_1068, cses.fi, false",
        "http://poj.org/problem?id=1000, p_poj_1000, poj.org, false",
        "https://notatcoder.jp/contests/a/tasks/b, p_notatcoder_a_b, notatcoder.jp, false",
        "https://p1.example/, p_problem_p1, p1.example, false",
        "https://a.example/../..%2F..%2Fcommon/x|y, p_a_common_x_y, a.example, false"
    })
    void givesTheIdAndTheJudge(String text, String packageName, String judge, boolean isKnownForm) {
        Address address = Address.parse(text).orElseThrow();
        assertThat(address.id().packageName()).isEqualTo(packageName);
        assertThat(address).returns(judge, Address::judge).returns(isKnownForm, Address::isKnownForm);
        assertThat(address.isSameProblem(address.link())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "007", "12345678901", "p_1", "p_p_a", "a-b", "a/b", "..", "문제"})
    void refusesWhatIsNoId(String text) {
        assertThatThrownBy(() -> ProblemId.of(text)).hasMessageContaining("no problem ID");
    }

    @ParameterizedTest
    @CsvSource({"1000, 1000", "P1000, 1000", "ABC300_a, abc300_a", "p_cf1A, cf1a", "1A, 1a", "p, p", "primes, primes"})
    void anIdHasOneSpelling(String typed, String id) {
        assertThat(ProblemId.of(typed))
                .hasToString(id)
                .isEqualTo(ProblemId.of(ProblemId.of(typed).packageName()));
    }
}
