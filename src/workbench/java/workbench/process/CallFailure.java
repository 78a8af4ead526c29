package workbench.process;

/** A call in a {@link ResidentJvm} gave no result. The message says what the call did, as in "threw ...". */
public final class CallFailure extends Exception {
    private static final long serialVersionUID = 1L;

    /** The limit that the call passed, its stack included, or {@code CRASHED} if it threw or exited. */
    public final Ending.Kind ending;

    /** Whether the call used a class that is not as it was when the caller was compiled. */
    public final boolean metChangedClass;

    /** The frames are those of the call, and become the stack trace. */
    CallFailure(Ending.Kind ending, String what, StackTraceElement... frames) {
        this(ending, what, frames, false);
    }

    private CallFailure(Ending.Kind ending, String what, StackTraceElement[] frames, boolean metChangedClass) {
        super(what);
        this.ending = ending;
        this.metChangedClass = metChangedClass;
        setStackTrace(frames);
    }

    /** For what a call threw, without the wrappers that reflection and class loading add. */
    static CallFailure of(Throwable error) {
        if (error.getCause() != null
                && (error instanceof ReflectiveOperationException || error instanceof ExceptionInInitializerError)) {
            return of(error.getCause());
        }
        boolean lacksRoom = error instanceof OutOfMemoryError || error instanceof StackOverflowError;
        Ending.Kind ending = lacksRoom ? Ending.Kind.OVER_MEMORY : Ending.Kind.CRASHED;
        return new CallFailure(
                ending, "threw " + error, error.getStackTrace(), error instanceof IncompatibleClassChangeError);
    }
}
