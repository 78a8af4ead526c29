package workbench.process;

import workbench.process.Run.Ending;

/** A call in a {@link ResidentJvm} gave no result. The message says what the call did, as in "threw ...". */
public final class CallFailure extends Exception {
    private static final long serialVersionUID = 1L;

    /** The limit that the call passed, or {@code EXITED} if it threw or exited. */
    public final Ending ending;

    /** Whether the call met a class that has changed since the caller was compiled. */
    public final boolean metChangedClass;

    /** The frames are those of the call, and become the stack trace. */
    CallFailure(Ending ending, String what, StackTraceElement... frames) {
        super(what);
        this.ending = ending;
        metChangedClass = false;
        setStackTrace(frames);
    }

    private CallFailure(Throwable error) {
        super("threw " + error);
        ending = error instanceof OutOfMemoryError ? Ending.OVER_MEMORY : Ending.EXITED;
        metChangedClass = error instanceof IncompatibleClassChangeError;
        setStackTrace(error.getStackTrace());
    }

    /** For what a call threw, without the wrappers that reflection and class loading add. */
    static CallFailure of(Throwable error) {
        boolean isWrapper =
                error instanceof ReflectiveOperationException || error instanceof ExceptionInInitializerError;
        return isWrapper && error.getCause() != null ? of(error.getCause()) : new CallFailure(error);
    }
}
