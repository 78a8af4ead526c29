package workbench.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import workbench.OwnCode;
import workbench.ToolException;

/**
 * A JVM that stays up between calls, so that users' code runs quickly and can neither end nor hang the workbench. It
 * holds a copy of one object, the host. A call that fails ends the JVM, and the next starts another.
 */
public final class ResidentJvm<H extends Serializable> {
    /** A call is sent to the other JVM with all that it captures. Its result is sent back. */
    public interface Call<H, R> extends Serializable {
        R on(H host) throws Exception;
    }

    private static final List<String> FLAGS =
            List.of(Witness.NO_HEAP_FIGURE, "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");

    /** The caller may set the JVM's folder and standard error here, before the first call. */
    public final ProcessBuilder builder;

    private final Program program;
    private final H host;
    private volatile Jvm jvm;
    private Wire requests;
    private BlockingQueue<Object> replies;
    private Object reply;

    public ResidentJvm(H host, List<String> flags, Scratch scratch) throws IOException {
        scratch.closing((Closeable) this::stop);
        this.host = host;
        Path classPath = ClassPathLink.to(List.of(OwnCode.PLACE), scratch);
        program = Program.of(FLAGS, classPath, ResidentMain.class.getName()).withFlags(flags);
        builder = program.builder();
    }

    // Any reply other than a failure is what the call returned.
    @SuppressWarnings("unchecked")
    public <R> R call(Call<H, R> call, Watchdog watchdog) throws CallFailure {
        try {
            if (jvm == null || !jvm.process().isAlive()) {
                // A slow machine is not the fault of the code that is called.
                Patience.endless().waitFor("a JVM", this::start);
            }
            exchange(call, watchdog);
        } catch (IOException e) {
            reply = died();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            reply = died();
        } catch (Patience.RanOut e) {
            stop();
            throw e;
        }
        if (reply instanceof CallFailure failure) {
            stop(); // so that nothing of it goes on running
            throw failure;
        }
        return (R) reply;
    }

    private Jvm start() throws IOException, InterruptedException {
        stop();
        jvm = Jvm.start(builder);
        try {
            requests = new Wire(jvm.process().getOutputStream());
            replies = Wire.from(jvm.process().getInputStream(), died());
            requests.send(host);
            // Waits for the JVM to start, so that the start does not count against the first call's budget.
            exchange(unused -> true, Watchdog.ofTime(Limits.GENEROUS.time()));
        } catch (IOException e) {
            reply = died();
        }
        if (reply instanceof CallFailure failure) {
            Cleanup.haltIfEnding();
            // Nothing has kept the JVM's own words. A second try does, and throws them.
            Runner.run(program, "", Limits.GENEROUS);
            throw new ToolException("a JVM did not start: it " + failure.getMessage(), failure);
        }
        return jvm;
    }

    private void exchange(Call<H, ?> call, Watchdog watchdog) throws IOException, InterruptedException {
        requests.send(call);
        Ending.Kind ending = watchdog.watchCall(jvm, this::receive);
        if (ending != Ending.Kind.FINISHED) {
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
        return new CallFailure(Ending.Kind.CRASHED, "ended its JVM");
    }

    /** The next call starts another JVM. */
    public void stop() {
        if (jvm != null) {
            jvm.close();
        }
    }
}
