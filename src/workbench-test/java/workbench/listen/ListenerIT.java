package workbench.listen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThatCode;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.Sandbox;
import workbench.ToolException;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.Site;
import workbench.problem.StoredCase;
import workbench.process.Limits;

/** Over a real socket, on a free port of the loopback address. */
@Timeout(120)
class ListenerIT {
    private static final String JSON = "application/json";
    private static final String ATCODER = "https://atcoder.jp/contests/abc999/tasks/abc999_a";
    private static final String SAMPLE = "{\"input\": \"1 2\\n\", \"output\": \"3\\n\"}";
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final List<Receipt> receipts = new CopyOnWriteArrayList<>();
    private final List<Exception> errors = new CopyOnWriteArrayList<>();
    private Sandbox sandbox;
    private Listener listener;

    @BeforeEach
    void listen(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
        listener = new Listener(sandbox.repository, 0, receipts::add, errors::add);
    }

    @AfterEach
    void stop() {
        listener.close();
    }

    private static String problem(String url, String samples, String more) {
        return """
                {"name": "A - 합 */ ../x\\nrelease=99", "url": "%s", "memoryLimit": 1024, "timeLimit": 2500,
                 "tests": [%s], "batch": {"id": "5f0c", "size": 1}%s}""".formatted(url, samples, more);
    }

    private int post(String body, String type, String... origin) throws Exception {
        return request(listener.address(), "POST", body, type, origin);
    }

    private static int request(InetSocketAddress address, String method, String body, String type, String... origin)
            throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(new URI(
                        "http", null, address.getAddress().getHostAddress(), address.getPort(), "/", null, null))
                .header("Content-Type", type)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        Stream.of(origin).forEach(value -> request.header("Origin", value));
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private Receipt send(String body) throws Exception {
        assertThat(post(body, JSON + "; charset=utf-8", "chrome-extension://abc"))
                .as("%s", errors)
                .isEqualTo(200);
        return receipts.get(receipts.size() - 1);
    }

    @Test
    void createsAProblemAndThenOnlyAddsNewSamples() throws Exception {
        Problem problem = send(problem(ATCODER, SAMPLE, "")).problem();
        assertThat(problem.name()).isEqualTo("p_abc999_a");
        assertThat(problem.settings())
                .returns("A - 합 */ ../x\nrelease=99", Settings::title)
                .returns(ATCODER, Settings::link)
                .returns(Site.ATCODER, Settings::site)
                .returns(new Limits(Duration.ofMillis(2500), 1024L << 20), Settings::limits)
                .returns(17, Settings::release);

        Files.writeString(problem.source("Main"), "mine");
        String settings = "title=mine\ntimeLimitSeconds=2.50\nmemoryLimitMb=1024";
        Files.writeString(problem.settingsFile(), settings);
        Files.writeString(problem.dataFolder().resolve("sample-1.in"), "1 2\r\n");
        assertThat(send(problem(ATCODER, SAMPLE, "")).note()).isEqualTo("exists; added 0 samples");
        assertThat(send(problem(ATCODER, SAMPLE.replace('1', '7') + "," + SAMPLE, ""))
                        .note())
                .isEqualTo("exists; added 1 sample");
        assertThat(problem.caseFolder().cases()).extracting(StoredCase::input).containsExactly("1 2\r\n", "7 2\n");
        assertThat(problem.source("Main")).hasContent("mine");
        assertThat(problem.settingsFile()).hasContent(settings);
    }

    @Test
    void keepsApartTwoProblemsWhoseAddressesGiveOneId() throws Exception {
        Problem first = send(problem("https://judge.example/a-b", SAMPLE, "")).problem();
        Problem second = send(problem("https://judge.example/a/b", SAMPLE, "")).problem();
        assertThat(second).isNotEqualTo(first);
        assertThat(second.settings().site()).isEqualTo(Site.OTHER);
        assertThat(send(problem("https://judge.example/a/b", SAMPLE, "")).problem())
                .isEqualTo(second);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"interactive\": true",
                "\"input\": {\"type\": \"file\", \"fileName\": \"a.in\"}",
                "\"output\": {\"type\": \"file\", \"fileName\": \"a.out\"}"
            })
    void marksAProblemThatCannotBeJudged(String field) throws Exception {
        Receipt receipt = send(problem(ATCODER, SAMPLE, ", " + field));
        assertThat(receipt.note()).contains("cannot be judged locally");
        assertThat(receipt.problem().settings().io()).isNotEqualTo(Settings.Io.STANDARD);

        sandbox.write("testdata/p1/problem.properties", "");
        assertThat(send(problem("https://www.acmicpc.net/problem/1", SAMPLE, ", " + field))
                        .note())
                .contains("add io=");
        assertThat(sandbox.problem(1).caseFolder().cases()).isEmpty();
    }

    @Test
    void refusesWhatIsNotFromTheExtensionAndGoesOn() throws Exception {
        String good = problem(ATCODER, SAMPLE, "");
        for (String origin : List.of("https://page.example", "http://localhost", "null")) {
            assertThat(post(good, JSON, origin)).isEqualTo(403);
        }
        assertThat(post(good, "text/plain; x=application/json")).isEqualTo(415);
        assertThat(post(" ".repeat(Listener.MAX_BODY_BYTES + 1), JSON)).isEqualTo(413);
        for (String body : List.of(
                "",
                "{}",
                "[]",
                "null",
                good + "x",
                good.replace("2500", "\"soon\""),
                "{\"a\":" + "[".repeat(100_000),
                problem("file:///x", SAMPLE, ""),
                problem(ATCODER, "null", ""),
                problem(ATCODER, SAMPLE.replace("3", "\\ud800"), ""))) {
            assertThat(post(body, JSON)).as("%.80s", body).isEqualTo(400);
        }
        assertThat(request(listener.address(), "GET", good, JSON)).isEqualTo(405);
        assertThat(errors).hasSize(16).anyMatch(error -> error.getMessage().endsWith("not a web address: file:///x"));
        assertThat(sandbox.repository.problems()).isEmpty();
        assertThat(post(good, JSON)).isEqualTo(200);
    }

    @Test
    void aStalledConnectionBlocksNoOther() throws Exception {
        try (Socket stalled =
                new Socket(listener.address().getAddress(), listener.address().getPort())) {
            stalled.getOutputStream()
                    .write("POST / HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
                            .getBytes(UTF_8));
            assertThat(send(problem(ATCODER, SAMPLE, "")).note()).isEqualTo("created with 1 sample");
            stalled.setSoTimeout(1);
            assertThatThrownBy(stalled.getInputStream()::read)
                    .as("it is still open")
                    .isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void bindsToLoopbackAndNamesAPortInUse() {
        assertThat(listener.address().getAddress().isLoopbackAddress()).isTrue();
        int port = listener.address().getPort();
        assertThatThrownBy(() -> new Listener(sandbox.repository, port, receipts::add, errors::add))
                .isInstanceOf(ToolException.class)
                .hasMessageContaining("port " + port);
    }

    /** One of two problems of a click on a contest. */
    private static String ofContest(String url, String name, String input, String batch) {
        return """
   {"name": "%s", "url": "%s", "tests": [{"input": "%s", "output": "1"}], "batch": {"id": "%s", "size": 2}}""".formatted(name, url, input, batch);
    }

    @ParameterizedTest
    @CsvSource({
        "https://codeforces.com/contest/1/problems?locale=en, cf1a, cf1b",
        "https://a.example/round, a_round, a_round_b"
    })
    void keepsApartTheProblemsOfOnePage(String url, String first, String second) throws Exception {
        assertThat(send(ofContest(url, "A. Easy", "7", "one")).problem().id()).hasToString(first);
        assertThat(send(ofContest(url, "B. Hard", "7", "one")).problem().id()).hasToString(second);
        assertThat(send(ofContest(url, "B. Hard", "7", "two")).problem().id()).hasToString(second);
        assertThat(send(ofContest(url, "A. Easy", "7", "two")).problem().id()).hasToString(first);
        send(ofContest(url, "C. Added later", "8", "three"));
        assertThat(sandbox.repository.problems())
                .hasSize(3)
                .allSatisfy(problem -> assertThat(problem.caseFolder().cases()).hasSize(1));
    }

    @Test
    void findsAProblemByItsLinkWhateverItsIdAndTheOthersState() throws Exception {
        sandbox.write("testdata/p_broken/problem.properties", "oops=1");
        sandbox.write(
                "testdata/p_old_id/problem.properties", "title=mine\nlink=https://www.a.example/p/1/?tab=statement");
        assertThat(send(problem("http://a.example/p/1", SAMPLE, "")).problem().name())
                .isEqualTo("p_old_id");
    }

    @Test
    void saysWhatDiffersAndKeepsSamplesThatDo() throws Exception {
        Receipt first = send(problem(
                ATCODER, String.join(",", SAMPLE.replace("1 2", "1\u00A02"), SAMPLE.replace("2", "2 "), SAMPLE), ""));
        assertThat(first.note()).isEqualTo("created with 2 samples; took U+00A0 in a sample for a space");
        String note = send(problem(ATCODER, SAMPLE.replace('3', '4'), "").replace("2500", "3000"))
                .note();
        assertThat(note.replace('\\', '/'))
                .isEqualTo(
                        "exists; added 0 samples; the page has another answer: edit testdata/p_abc999_a/sample-1.out;"
                                + " the page has timeLimitSeconds=3: edit testdata/p_abc999_a/problem.properties");
        assertThat(first.problem().caseFolder().cases())
                .map(stored -> stored.input() + stored.answer())
                .containsExactly("1 2\n3\n", "1 2 \n3\n");
    }

    @Test
    void servesBothLoopbackAddressesOrNeither() throws Exception {
        InetAddress six = InetAddress.getAllByName("::1")[0];
        assumeThatCode(() -> new ServerSocket(0, 1, six).close())
                .as("this machine has IPv6")
                .doesNotThrowAnyException();
        assertThat(request(
                        new InetSocketAddress(six, listener.address().getPort()),
                        "POST",
                        problem(ATCODER, SAMPLE, ""),
                        JSON))
                .isEqualTo(200);
        try (ServerSocket other = new ServerSocket(0, 1, six)) {
            assertThatThrownBy(() -> new Listener(sandbox.repository, other.getLocalPort(), receipts::add, errors::add))
                    .hasMessageContaining("cannot listen on port");
        }
    }
}
