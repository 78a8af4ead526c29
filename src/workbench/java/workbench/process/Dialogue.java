package workbench.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Joins a solution and an interactor, the output of each to the input of the other, and shows every line. */
public final class Dialogue {
    private static final Duration SILENCE = Duration.ofSeconds(3);

    /** Two JVMs that only wait use less than this in a silence. */
    private static final Duration IDLE_CPU = Duration.ofMillis(100);

    /** Asking for CPU time is slow, and a silence lasts for seconds, so few polls are enough. */
    private static final int POLL_MILLIS = 150;

    private static final int MAX_SHOWN_BYTES = 1 << 12;

    private record Speaker(String name, Jvm jvm) {
        Process process() {
            return jvm.process();
        }

        boolean hasFailed() {
            return !jvm.ending().isFinished();
        }

        String failure() {
            Ending ending = jvm.ending();
            return "the " + name
                    + (ending.sign() == Ending.Sign.EXIT_CODE
                            ? " exited with " + ending.exitCode()
                            : " crashed in a thread");
        }
    }

    private final Consumer<String> transcript;
    /** A speaker loses its input only after the other speaker's output has ended, so this tells cause from effect. */
    private final AtomicReference<Speaker> firstToEnd = new AtomicReference<>();

    private volatile long quietSince = System.nanoTime();
    private volatile boolean isOver;

    public Dialogue(Consumer<String> transcript) {
        this.transcript = transcript;
    }

    /** Returns what went wrong, a line for each fault. */
    public List<String> hold(ProcessBuilder solutionCommand, ProcessBuilder interactorCommand)
            throws IOException, InterruptedException {
        List<String> faults;
        List<Thread> relays;
        try (Jvm solutionJvm = Jvm.start(solutionCommand.redirectError(Redirect.INHERIT));
                Jvm interactorJvm = Jvm.start(interactorCommand.redirectError(Redirect.INHERIT))) {
            Speaker solution = new Speaker("solution", solutionJvm);
            Speaker interactor = new Speaker("interactor", interactorJvm);
            relays = List.of(
                    new Thread(() -> relay(solution, interactor)), new Thread(() -> relay(interactor, solution)));
            relays.forEach(Thread::start);
            awaitEndOrSilence(List.of(solution, interactor));
            isOver = true;
            Cleanup.haltIfEnding();
            faults = solution.equals(firstToEnd.get()) ? faults(solution, interactor) : faults(interactor, solution);
        }
        for (Thread relay : relays) {
            relay.join(SILENCE.toMillis());
        }
        return faults;
    }

    private static List<String> faults(Speaker first, Speaker second) {
        if (Stream.of(first, second).allMatch(speaker -> speaker.process().isAlive() && !speaker.hasFailed())) {
            return List.of("both programs waited for input, and were stopped; a flush is probably missing");
        } else if (first.hasFailed() && second.hasFailed()) {
            return List.of(
                    first.failure() + ": it failed first", second.failure() + " after that: it only lost its input");
        }
        return Stream.of(first, second)
                .filter(speaker -> speaker.process().isAlive() || speaker.hasFailed())
                .map(speaker -> speaker.hasFailed()
                        ? speaker.failure()
                        : "the " + speaker.name + " did not exit after the other program ended, so it was stopped")
                .toList();
    }

    private void awaitEndOrSilence(List<Speaker> both) throws InterruptedException {
        long since = 0;
        Duration cpuThen = Duration.ZERO;
        while (both.stream().anyMatch(speaker -> speaker.process().isAlive())) {
            Duration cpu = both.stream().map(speaker -> speaker.jvm.cpuTime()).reduce(Duration.ZERO, Duration::plus);
            // Once one program has failed, the other program's thinking is of no use.
            if (both.stream().noneMatch(Speaker::hasFailed)
                    && cpu.minus(cpuThen).compareTo(IDLE_CPU) > 0) {
                quietSince = System.nanoTime();
            }
            if (since != quietSince) {
                since = quietSince;
                cpuThen = cpu;
            }
            if (System.nanoTime() - since > SILENCE.toNanos()) {
                return;
            }
            for (Speaker speaker : both) {
                speaker.process().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    /** Passes bytes on as they come, since a speaker may wait for an answer in the middle of a line. */
    private void relay(Speaker from, Speaker to) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 13];
        // A PrintStream, because a listener that has gone must not stop the transcript.
        PrintStream heard = new PrintStream(to.process().getOutputStream(), true, StandardCharsets.UTF_8);
        try (InputStream said = from.process().getInputStream()) {
            for (int count = said.read(chunk); count >= 0; count = said.read(chunk)) {
                for (int i = 0; i < count; i++) {
                    if (chunk[i] == '\n') {
                        show(from, line);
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
            show(from, line);
        }
        firstToEnd.compareAndSet(null, from);
        // When the workbench ends both programs, a closed input would make the listener print an exception.
        if (!isOver) {
            heard.close();
        }
    }

    private void show(Speaker speaker, ByteArrayOutputStream line) {
        transcript.accept("%-12s".formatted(speaker.name + ":")
                + line.toString(StandardCharsets.UTF_8).stripTrailing()
                + (line.size() < MAX_SHOWN_BYTES ? "" : "..."));
        line.reset();
    }
}
