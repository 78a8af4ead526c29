package workbench.process;

/** A call in a {@link ResidentJvm} gave no result. The message says what it did, as in "threw ...". */
public final class CallFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        THREW,
        /** It met a class that differs from the one that it was compiled against. */
        LINKAGE,
        EXITED,
        OUT_OF_TIME,
        OUT_OF_MEMORY,
        OVER_OUTPUT
    }

    public final Kind kind;

    /** The frames are those of the call, and become the stack trace. */
    CallFailure(Kind kind, String what, StackTraceElement... frames) {
        super(what);
        this.kind = kind;
        setStackTrace(frames);
    }

    /** For what a call threw, without the wrappers that reflection and class loading add. */
    static CallFailure of(Throwable error) {
        if (error.getCause() != null
                && (error instanceof ReflectiveOperationException || error instanceof ExceptionInInitializerError)) {
            return of(error.getCause());
        }
        Kind kind = error instanceof OutOfMemoryError
                ? Kind.OUT_OF_MEMORY
                : error instanceof IncompatibleClassChangeError ? Kind.LINKAGE : Kind.THREW;
        return new CallFailure(kind, "threw " + error, error.getStackTrace());
    }
}
