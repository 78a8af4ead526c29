package workbench.stress;

import java.time.Duration;

/** How long a search goes on. */
public interface Budget {
    /** The share that is spent after {@code done} cases. It is asked after each case, and 1 ends the search. */
    double spent(long done);

    static Budget ofCases(long cases) {
        return done -> done / (double) cases;
    }

    /** The time only cuts the search short. It has no effect on the share, so a seed gives the same inputs on any machine. */
    static Budget ofCasesWithin(long cases, Duration time) {
        Budget clock = ofTime(time, 1);
        Budget count = ofCases(cases);
        return done -> clock.spent(done) < 1 ? count.spent(done) : 1;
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
