package workbench.stress;

import java.time.Duration;

/** How long a search goes on. */
public interface Budget {
    /** The share that is spent after {@code done} cases. It is asked after each case, and 1 ends the search. */
    double spent(long done);

    static Budget ofCases(long cases) {
        return done -> done / (double) cases;
    }

    /** Ends when {@code other} ends, but keeps its own share. So a seed gives the same inputs on any machine. */
    default Budget cutShortBy(Budget other) {
        return done -> other.spent(done) < 1 ? spent(done) : 1;
    }

    /** The clock starts after the first case, because that case also starts the JVMs. */
    static Budget ofTime(Duration time, long leastCases) {
        return new Budget() {
            private long started;

            @Override
            public double spent(long done) {
                started = done == 1 ? System.nanoTime() : started;
                return Math.min(done / (double) leastCases, (System.nanoTime() - started) / (double) time.toNanos());
            }
        };
    }
}
