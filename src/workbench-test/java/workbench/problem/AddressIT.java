package workbench.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressIT {
    @ParameterizedTest
    @CsvSource({
        "https://www.acmicpc.net/problem/1335?x=1#top, p1335, baekjoon, true",
        "jungol.co.kr/problem/1335/, p_jungol1335, jungol, true",
        "https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en, p_abc300_a, atcoder, true",
        "codeforces.com/problemset/problem/1/A, p_cf1a, codeforces, true",
        "https://m1.codeforces.com/contest/1790/problem/F2, p_cf1790f2, codeforces, true",
        "https://codeforces.com/gym/102951/problem/B, p_cf102951b, codeforces, true",
        "https://codeforces.com/contest/921/problem/01, p_cf921_01, codeforces, true",
        "https://codeforces.com/edu/course/2/lesson/3/1/practice/contest/270001/problem/A, p_cf270001a, codeforces, true",
        "https://codeforces.com/problemsets/acmsguru/problem/99999/123, p_cf99999_123, codeforces, true",
        "https://codeforc.es/contest/1/problem/A, p_cf1a, codeforces, true",
        "https://m2.codeforces.ml/contest/1/problem/A, p_cf1a, codeforces, true",
        "codeforces.net/problemset/problem/1/A, p_cf1a, codeforces, true",
        "https://my_judge.example/task/100%, p_my_judge_100, my_judge.example, false",
        "http://intranet:8080/7, p_intranet_7, other, false",
        "https://a.example/practice/algorithms/dynamic-programming/introduction/two-dimensions/the-last-word, p_a_introduction_two_dimensions_the_last_word, a.example, false",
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

    @Test
    void aNewLinkHasNoWwwAndAStoredLinkMayKeepIt() {
        String old = "https://www.acmicpc.net/problem/1000";
        Address address = Address.ofNumber(ProblemId.of("1000"));

        assertThat(address.link()).isEqualTo("https://acmicpc.net/problem/1000");
        assertThat(address.isSameProblem(old)).isTrue();
        assertThat(Address.parse(old)).contains(address);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "007", "12345678901", "p_1", "p_p_a", "a-b", "a/b", "..", "문제"})
    void refusesWhatIsNoId(String text) {
        assertThatThrownBy(() -> ProblemId.of(text)).hasMessageContaining("not a problem ID");
    }

    @ParameterizedTest
    @CsvSource({"1000, 1000", "P1000, 1000", "ABC300_a, abc300_a", "p_cf1A, cf1a", "1A, 1a", "p, p", "primes, primes"})
    void anIdHasOneSpelling(String typed, String id) {
        assertThat(ProblemId.of(typed))
                .hasToString(id)
                .isEqualTo(ProblemId.of(ProblemId.of(typed).packageName()));
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.example/p/1, http://www.A.example/p/1/, true",
        "https://a.example/p/1, a.example/p/1?tab=statement&lang=ko#sample-1, true",
        "https://a.example/p?id=1000&c=2, https://a.example/p/?c=2&utm_source=x1&id=1000, true",
        "https://a.example/x%7Cy, https://a.example/x|y, true",
        "https://a.example/p?id=1000, https://a.example/p?id=1001, false",
        "https://a.example/p?task=sum, https://a.example/p?task=max, false",
        "https://a.example/#/problem/1, https://a.example/#/problem/2, false",
        "https://a.example/A, https://a.example/a, false"
    })
    void tellsOnePageFromAnother(String first, String second, boolean same) {
        assertThat(Address.parse(first).orElseThrow().isSameProblem(second)).isEqualTo(same);
    }

    @Test
    void anyWebAddressGivesIds() {
        Random random = new Random(1);
        List<String> parts = List.of(
                "p", "p_", "1", "a", "-", ".", "/", "%", "%24", "?", "#", "=", "가", "x".repeat(40), "9".repeat(30));
        for (int trial = 0; trial < 5000; trial++) {
            String text = "http://" + parts.get(random.nextInt(5))
                    + random.ints(random.nextInt(8), 0, parts.size())
                            .mapToObj(parts::get)
                            .collect(Collectors.joining());
            Address address = Address.parse(text).orElseThrow();
            assertThat(address.ids("B. Sums").limit(3))
                    .as(text)
                    .doesNotHaveDuplicates()
                    .noneMatch(ProblemId::isNumber);
            assertThat(address.isSameProblem(address.link())).as(text).isTrue();
        }
    }
}
