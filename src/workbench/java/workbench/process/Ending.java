package workbench.process;

import java.util.Optional;
import java.util.Set;

/**
 * How a run ended. Every command reads this value, for a solution, a brute force and a generator alike.
 *
 * @param trace the exception that decided, or that came before a limit was passed
 */
public record Ending(Kind kind, Sign sign, int exitCode, Optional<StackTrace> trace) {
    public enum Kind {
        FINISHED,
        CRASHED,
        OVER_TIME,
        /** Over the limit, or crashed with an {@link OutOfMemoryError}. */
        OVER_MEMORY,
        OVER_OUTPUT
    }

    /** What showed that the run did not finish. */
    public enum Sign {
        NONE,
        LIMIT,
        EXIT_CODE,
        DEAD_THREAD,
        /** The program caught an exception, and printed its stack trace. */
        PRINTED_TRACE
    }

    /** For a program that ended by itself. {@code lostThread} tells whether a thread died of an exception. */
    public static Ending of(int exitCode, boolean lostThread, String errors) {
        return of(exitCode, lostThread, errors, Set.of());
    }

    /** The printed traces that are {@code harmless} do not count. */
    static Ending of(int exitCode, boolean lostThread, String errors, Set<StackTrace.Origin> harmless) {
        Optional<StackTrace> trace = (exitCode != 0 || lostThread
                        ? StackTrace.uncaughtIn(errors)
                        : Optional.<StackTrace>empty())
                .or(() -> StackTrace.printedIn(errors, harmless));
        Kind kind = trace.filter(StackTrace::isLackOfMemory).isPresent() ? Kind.OVER_MEMORY : Kind.CRASHED;
        if (exitCode != 0) {
            return new Ending(kind, Sign.EXIT_CODE, exitCode, trace);
        } else if (lostThread) {
            return new Ending(kind, Sign.DEAD_THREAD, exitCode, trace);
        } else if (trace.isPresent()) {
            return new Ending(kind, Sign.PRINTED_TRACE, exitCode, trace);
        }
        return new Ending(Kind.FINISHED, Sign.NONE, exitCode, trace);
    }

    /** A limit that was passed goes before all else. */
    public Ending over(Kind limit) {
        return new Ending(limit, Sign.LIMIT, exitCode, trace);
    }

    public boolean isFinished() {
        return kind == Kind.FINISHED;
    }

    public boolean hasOverflowedStack() {
        return trace.filter(StackTrace::isOverflow).isPresent();
    }

    /** Whether an exception alone, caught or not, kept the run from counting as finished. */
    public boolean crashedWithExitCodeZero() {
        return sign == Sign.PRINTED_TRACE || sign == Sign.DEAD_THREAD;
    }

    /** A judge sees only the limits and the exit code. If both are in order, it looks at the output. */
    public boolean looksFinishedToAJudge() {
        return sign != Sign.LIMIT && sign != Sign.EXIT_CODE;
    }
}
