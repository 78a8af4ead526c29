package workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbench.Sandbox;

/** Two real listeners on one repository, on free ports of the loopback address. */
@Timeout(300)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java can only kill a process there, not interrupt it")
class TwoListenersIT {
    private static final int PROBLEMS = 40;
    private static final int SAMPLES = 20;

    private static HttpRequest problem(String port, int number) {
        String samples = IntStream.range(0, SAMPLES)
                .mapToObj("{\"input\": \"%d\", \"output\": \"1\"}"::formatted)
                .collect(Collectors.joining(","));
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "{\"name\": \"A\", \"url\": \"acmicpc.net/problem/%d\", \"tests\": [%s]}"
                                .formatted(number, samples)))
                .build();
    }

    @Test
    void everyProblemIsWholeAndThereOnceEvenAfterCtrlC(@TempDir Path folder) throws Exception {
        Sandbox sandbox = new Sandbox(folder);
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        List<Process> listeners = new ArrayList<>();
        try {
            List<String> ports = new ArrayList<>();
            for (int i = 0; i < 2; i++) {
                listeners.add(
                        Cli.process(sandbox, List.of(), "listen", "--port=0").start());
                ports.add(listeners.get(i).inputReader(UTF_8).readLine().replaceAll("\\D", ""));
            }
            List<CompletableFuture<HttpResponse<Void>>> replies = IntStream.rangeClosed(1, PROBLEMS)
                    .boxed()
                    .flatMap(number -> ports.stream()
                            .map(port ->
                                    client.sendAsync(problem(port, number), HttpResponse.BodyHandlers.discarding())))
                    .toList();
            assertThat(replies.subList(0, 10)).allMatch(reply -> reply.join().statusCode() == 200);
        } finally {
            listeners.forEach(listener -> listener.toHandle().destroy());
            listeners.forEach(listener -> listener.onExit().join());
        }
        assertThat(sandbox.repository.problems()).hasSizeGreaterThanOrEqualTo(5).allSatisfy(problem -> {
            assertThat(problem.id().isNumber()).isTrue();
            assertThat(problem.source("Main")).isNotEmptyFile();
            assertThat(problem.dataFolder().toFile().list()).hasSize(1 + 2 * SAMPLES);
        });
        assertThat(sandbox.repository.testdata().toFile().list()).noneMatch(name -> name.startsWith("."));
    }
}
