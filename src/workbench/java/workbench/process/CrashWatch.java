package workbench.process;

import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Runs inside a user's program. It writes a mark to a file when a thread dies of an exception, because that leaves the
 * exit code at 0. It is copied there alone, so it must use only the JDK.
 */
public final class CrashWatch implements Thread.UncaughtExceptionHandler {
    /** The system property that names the file. */
    public static final String MARK_FILE = "workbench.crashMark";

    /** It is open from the start, because a thread may die when no memory is left. */
    private final FileOutputStream mark;

    private CrashWatch(FileOutputStream mark) {
        this.mark = mark;
    }

    public static void install() throws IOException {
        if (Thread.getDefaultUncaughtExceptionHandler() == null) {
            Thread.setDefaultUncaughtExceptionHandler(
                    new CrashWatch(new FileOutputStream(System.getProperty(MARK_FILE), true)));
        }
    }

    /** Prints what the JVM would print. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        try {
            mark.write('!');
        } catch (IOException e) {
            System.err.println(e);
        }
        System.err.print(Run.UNCAUGHT + thread.getName() + "\" ");
        error.printStackTrace(System.err);
    }
}
