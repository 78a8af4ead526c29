package workbench.spec;

import java.time.Duration;

/**
 * How long the workbench waits for the programs other than the solution.
 *
 * @param judging for one answer of the brute force, in {@code judge}
 * @param searching for one answer of the brute force, in {@code stress}
 * @param otherParts for a generator or a checker, before it counts as hanging
 * @param shrinking for a counterexample to get smaller
 * @param stress for a whole search, unless {@code --cases} is given
 * @param shortSearch for the search that ends {@code judge}, on a machine that is quick enough
 */
public record TimeBudgets(
        Duration judging,
        Duration searching,
        Duration otherParts,
        Duration shrinking,
        Duration stress,
        Duration shortSearch) {
    public static final TimeBudgets USUAL = new TimeBudgets(
            Duration.ofSeconds(5),
            Duration.ofSeconds(1),
            Duration.ofSeconds(10),
            Duration.ofSeconds(10),
            Duration.ofSeconds(10),
            Duration.ofSeconds(1));
}
