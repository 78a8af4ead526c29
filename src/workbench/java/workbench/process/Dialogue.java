package workbench.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Joins a solution and an interactor, the output of each to the input of the other, and shows every line. */
public final class Dialogue {
    private static final Duration SILENCE = Duration.ofSeconds(3);

    /** Where CPU time cannot be read, thinking looks like waiting, so it gets longer. */
    private static final Duration BLIND_SILENCE = Duration.ofSeconds(10);

    /** Two JVMs that only wait use less than this in a silence. */
    private static final Duration IDLE_CPU = Duration.ofMillis(100);

    private static final int POLL_MILLIS = 20;
    private static final int MAX_SHOWN_BYTES = 1 << 12;

    private final Consumer<String> transcript;
    private final List<Thread> relays = new ArrayList<>();
    private volatile long quietSince = System.nanoTime();

    public Dialogue(Consumer<String> transcript) {
        this.transcript = transcript;
    }

    /** Returns what went wrong, a line for each fault. */
    public List<String> hold(ProcessBuilder solutionBuilder, ProcessBuilder interactorBuilder)
            throws IOException, InterruptedException {
        List<String> faults = new ArrayList<>();
        try (ProcessTree solution = ProcessTree.start(solutionBuilder.redirectError(ProcessBuilder.Redirect.INHERIT));
                ProcessTree interactor =
                        ProcessTree.start(interactorBuilder.redirectError(ProcessBuilder.Redirect.INHERIT))) {
            Map<String, Process> speakers =
                    new TreeMap<>(Map.of("solution", solution.root(), "interactor", interactor.root()));
            relay("solution:   ", solution.root(), interactor.root());
            relay("interactor: ", interactor.root(), solution.root());
            awaitEndOrSilence(List.copyOf(speakers.values()));
            Cleanup.haltIfEnding();
            if (speakers.values().stream().allMatch(Process::isAlive)) {
                faults.add("both programs waited for the other, and were ended; a flush is probably missing");
            } else {
                speakers.forEach((name, process) -> {
                    if (process.isAlive() || process.exitValue() != 0) {
                        faults.add("the " + name
                                + (process.isAlive()
                                        ? " did not exit after the other had, and was ended"
                                        : " exited with " + process.exitValue()));
                    }
                });
            }
        }
        for (Thread relay : relays) {
            relay.join(SILENCE.toMillis());
        }
        return faults;
    }

    private void awaitEndOrSilence(List<Process> both) throws InterruptedException {
        long since = 0;
        Optional<Duration> cpuThen = Optional.empty();
        while (both.stream().anyMatch(Process::isAlive)) {
            Optional<Duration> cpu = both.stream()
                    .flatMap(process -> ProcessProbe.cpuTime(process.toHandle()).stream())
                    .reduce(Duration::plus);
            // Once one has failed, the other's thinking is of no use.
            boolean failed = both.stream().anyMatch(process -> !process.isAlive() && process.exitValue() != 0);
            if (!failed
                    && cpu.isPresent()
                    && cpuThen.isPresent()
                    && cpu.get().minus(cpuThen.get()).abs().compareTo(IDLE_CPU) > 0) {
                quietSince = System.nanoTime();
            }
            if (since != quietSince || cpuThen.isEmpty()) {
                since = quietSince;
                cpuThen = cpu;
            }
            if (System.nanoTime() - since > (cpu.isPresent() ? SILENCE : BLIND_SILENCE).toNanos()) {
                return;
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Passes bytes on as they come, since a speaker may wait for an answer in the middle of a line. */
    private void relay(String label, Process from, Process to) {
        Thread relay = new Thread(() -> {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 13];
            PrintStream heard = new PrintStream(to.getOutputStream(), true, StandardCharsets.UTF_8);
            // A PrintStream, because a listener that has gone must not stop the transcript.
            try (heard;
                    InputStream said = from.getInputStream()) {
                for (int count = said.read(chunk); count >= 0; count = said.read(chunk)) {
                    for (int i = 0; i < count; i++) {
                        if (chunk[i] == '\n') {
                            show(label, line);
                        } else if (line.size() < MAX_SHOWN_BYTES) {
                            line.write(chunk[i]);
                        }
                    }
                    heard.write(chunk, 0, count);
                    quietSince = heard.checkError() ? quietSince : System.nanoTime();
                }
            } catch (IOException e) {
                // The speaker was ended.
            }
            if (line.size() > 0) {
                show(label, line);
            }
        });
        relay.setDaemon(true);
        relay.start();
        relays.add(relay);
    }

    private void show(String label, ByteArrayOutputStream line) {
        transcript.accept(label
                + line.toString(StandardCharsets.UTF_8).stripTrailing()
                + (line.size() < MAX_SHOWN_BYTES ? "" : "..."));
        line.reset();
    }
}
