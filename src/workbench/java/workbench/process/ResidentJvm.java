package workbench.process;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import workbench.ToolException;
import workbench.process.Run.Ending;

/**
 * A JVM that stays up between calls, so that users' code runs quickly and can neither end nor hang the workbench. It
 * holds a copy of one object, the host. A call that fails ends the JVM, and the next starts another.
 */
public final class ResidentJvm<H extends Serializable> {
    /** A call is sent to the other JVM with all that it captures. Its result is sent back. */
    public interface Call<H, R> extends Serializable {
        R on(H host) throws Exception;
    }

    /** These keep the JVM's warnings out of standard output, and let us read the stack of an endless loop. */
    private static final List<String> FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-XX:+UseCountedLoopSafepoints",
            "-XX:LoopStripMiningIter=1000",
            "-XX:-OmitStackTraceInFastThrow",
            "-Xlog:disable");

    /** The caller may set the JVM's folder and standard error here, before the first call. */
    public final ProcessBuilder builder;

    private final H host;
    private volatile ProcessTree process;
    private Wire requests;
    private BlockingQueue<Object> replies;
    private Object reply;

    public ResidentJvm(H host, List<String> flags, Scratch scratch) throws IOException {
        scratch.users.add(this);
        this.host = host;
        Path classPath = ClassPathLink.to(List.of(Program.WORKBENCH_CODE), scratch);
        builder = Program.of(FLAGS, classPath, ResidentMain.class.getName())
                .withFlags(flags.toArray(String[]::new))
                .builder();
    }

    // Any reply other than a failure is what the call returned.
    @SuppressWarnings("unchecked")
    public <R> R call(Call<H, R> call, Watchdog watchdog) throws CallFailure {
        try {
            if (process == null || !process.root().isAlive()) {
                start();
            }
            exchange(call, watchdog);
        } catch (IOException e) {
            reply = died();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            reply = died();
        }
        if (reply instanceof CallFailure failure) {
            stop(); // so that nothing of it goes on running
            throw failure;
        }
        return (R) reply;
    }

    private void start() throws IOException, InterruptedException {
        stop();
        process = ProcessTree.start(builder);
        requests = new Wire(process.root().getOutputStream());
        replies = Wire.from(process.root().getInputStream(), died());
        requests.send(host);
        // Waits for the JVM to start, so that the start does not count against the first call's budget.
        exchange(unused -> true, Watchdog.ofTime(Limits.GENEROUS.time()));
        if (reply instanceof CallFailure failure) {
            Cleanup.haltIfEnding();
            throw new ToolException("a JVM did not start: it " + failure.getMessage(), failure);
        }
    }

    private void exchange(Call<H, ?> call, Watchdog watchdog) throws IOException, InterruptedException {
        requests.send(call);
        Ending ending =
                watchdog.watch(process, System.nanoTime(), true, this::receive).ending();
        if (ending != Ending.EXITED) {
            requests.send(ResidentMain.WHERE);
            receive(1, TimeUnit.SECONDS);
            reply = new CallFailure(
                    ending,
                    "did not end in " + watchdog.limits().time().toMillis() + " ms",
                    reply instanceof StackTraceElement[] frames ? frames : new StackTraceElement[0]);
        }
    }

    private boolean receive(long timeout, TimeUnit unit) throws InterruptedException {
        reply = replies.poll(timeout, unit);
        return reply != null;
    }

    private static CallFailure died() {
        return new CallFailure(Ending.EXITED, "ended its JVM");
    }

    /** The next call starts another JVM. */
    public void stop() {
        if (process != null) {
            process.close();
        }
    }
}
