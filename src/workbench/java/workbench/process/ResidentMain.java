package workbench.process;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The inside of a {@link ResidentJvm}. It reads the host and then each call, and writes each result or failure. */
final class ResidentMain {
    /** Asks for the stack of the call that is running. */
    static final String WHERE = "where";

    private final Wire replies = new Wire(new FileOutputStream(FileDescriptor.out));
    private final ExecutorService caller = Executors.newSingleThreadExecutor();
    private final Thread callerThread = caller.submit(Thread::currentThread).get();

    private ResidentMain() throws IOException, InterruptedException, ExecutionException {}

    public static void main(String[] args) throws Exception {
        Witness.start();
        ResidentMain resident = new ResidentMain();
        Runtime.getRuntime().addShutdownHook(new Thread(resident::reportExit));
        try (ObjectInputStream requests = new ObjectInputStream(System.in)) {
            // The prints and reads of users' code must stay out of the conversation.
            System.setOut(System.err);
            System.setIn(InputStream.nullInputStream());
            Object host = requests.readObject();
            while (true) {
                if (requests.readObject() instanceof ResidentJvm.Call<?, ?> call) {
                    resident.caller.execute(() -> resident.reply(answer(call, host)));
                } else {
                    resident.reply(resident.callerThread.getStackTrace());
                }
            }
        } finally {
            // Usually at the end of the input: the workbench has ended.
            Runtime.getRuntime().halt(0);
        }
    }

    // The workbench sends only calls that suit the host.
    @SuppressWarnings("unchecked")
    private static <H> Object answer(ResidentJvm.Call<H, ?> call, Object host) {
        try {
            return Objects.requireNonNull(call.on((H) host), "it returned null");
        } catch (Throwable e) {
            return CallFailure.of(e);
        }
    }

    private void reportExit() {
        Thread.getAllStackTraces().values().stream()
                .filter(frames -> Arrays.stream(frames)
                        .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                && frame.getMethodName().equals("exit")))
                .findAny()
                .ifPresent(frames -> reply(new CallFailure(Ending.Kind.CRASHED, "called System.exit", frames)));
    }

    private synchronized void reply(Object reply) {
        try {
            replies.send(reply);
        } catch (IOException | OutOfMemoryError e) {
            Runtime.getRuntime().halt(1);
        }
    }
}
