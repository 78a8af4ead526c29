package workbench.stress;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import kit.Choices;
import workbench.spec.ChoicePlan;
import workbench.spec.Draft;
import workbench.stress.GrowingInputs.Drafter;

/** Makes a failing input simpler by editing the generator's choices, never its text, so that it stays legal. */
final class Shrinker {
    /** The early choices tend to be the sizes, on which the meaning of the later ones depends. */
    private static final int EARLY = 10;

    private static final int FRESH_TRIES = 800;
    private static final int REMEMBERED_LENGTH = 1 << 14;

    private final Drafter drafter;
    private final Inputs.FailureTest test;
    private final Choices random = Choices.seeded(0);
    private final Set<String> passed = new HashSet<>();
    private Draft best;
    private long deadline;

    Shrinker(Drafter drafter, Draft failing, Inputs.FailureTest test) {
        this.drafter = drafter;
        this.test = test;
        best = failing;
    }

    void shrink(Duration budget) throws IOException, InterruptedException {
        deadline = System.nanoTime() + budget.toNanos();
        boolean improved = true;
        while (improved && hasTime()) {
            Draft before = best;
            lowerEach(EARLY);
            lowerPairs();
            redrawAfterLowering();
            dropChunks();
            lowerEach(Integer.MAX_VALUE);
            improved = best.isSimplerThan(before);
        }
    }

    /** Takes the largest step down that still fails, for each of the first {@code count} choices. */
    private void lowerEach(int count) throws IOException, InterruptedException {
        for (int at = 0; at < Math.min(count, best.choices().length) && hasTime(); at++) {
            long step = best.choices()[at];
            while (step != 0 && at < best.choices().length) {
                long[] lowered = best.choices().clone();
                lowered[at] -= step;
                step = attempt(lowered) && at < best.choices().length ? best.choices()[at] : step >>> 1;
            }
        }
    }

    /** For choices that must move together, such as a size and a position near the far end. */
    private void lowerPairs() throws IOException, InterruptedException {
        for (int first = 0; first < EARLY; first++) {
            for (int second = first + 1; second < Math.min(EARLY, best.choices().length); second++) {
                if (best.choices()[first] != 0 && best.choices()[second] != 0) {
                    long[] lowered = best.choices().clone();
                    lowered[first]--;
                    lowered[second]--;
                    attempt(lowered);
                }
            }
        }
    }

    /** A smaller input may fail only with other contents, so this draws new contents. */
    private void redrawAfterLowering() throws IOException, InterruptedException {
        for (int i = 0; i < FRESH_TRIES && best.choices().length > 0 && hasTime(); i++) {
            int at = random.between(0, random.between(0, Math.min(EARLY, best.choices().length) - 1));
            if (best.choices()[at] > 0) {
                // Half of the tries hand a unit on to the next choice, as from a grid's rows to its columns.
                boolean handOn = i % 2 == 0 && at + 1 < best.choices().length;
                long[] prefix = Arrays.copyOf(best.choices(), handOn ? at + 2 : at + 1);
                prefix[at] = handOn ? prefix[at] - 1 : random.between(0, prefix[at] - 1);
                prefix[prefix.length - 1] += handOn ? 1 : 0;
                long headroom = Arrays.stream(best.choices()).limit(EARLY).max().orElseThrow() + 1;
                long seed = random.between(0, Long.MAX_VALUE);
                attempt(prefix, new ChoicePlan.Seeded(seed, headroom, ChoicePlan.ANY_VALUE, false));
            }
        }
    }

    /** Deletes runs of choices, or else sets them to their minimum, from long runs to short ones. */
    private void dropChunks() throws IOException, InterruptedException {
        for (int length = best.choices().length / 2; length > 0; length /= 2) {
            for (int from = 0; from + length <= best.choices().length && hasTime(); from += length) {
                long[] choices = best.choices();
                long[] shorter = Arrays.copyOf(choices, choices.length - length);
                System.arraycopy(choices, from + length, shorter, from, shorter.length - from);
                if (!attemptDeletion(shorter, from, length)) {
                    long[] zeroed = choices.clone();
                    Arrays.fill(zeroed, from, from + length, 0);
                    attempt(zeroed);
                }
            }
        }
    }

    /** Deleting items from a list works only if an earlier choice, the list's length, goes down too. */
    private boolean attemptDeletion(long[] shorter, int from, int length) throws IOException, InterruptedException {
        for (int at = 0; at < Math.min(EARLY, from); at++) {
            if (shorter[at] >= length) {
                long[] recounted = shorter.clone();
                recounted[at] -= length;
                if (attempt(recounted)) {
                    return true;
                }
            }
        }
        return attempt(shorter);
    }

    private boolean attempt(long[] choices) throws IOException, InterruptedException {
        return attempt(choices, ChoicePlan.SMALLEST);
    }

    private boolean attempt(long[] prefix, ChoicePlan rest) throws IOException, InterruptedException {
        if (!hasTime()) {
            return false;
        }
        Draft candidate = drafter.draft(prefix, rest);
        if (!candidate.isSimplerThan(best)) {
            return false;
        }
        // A text that failed before is tried again, so that the last failure is always the best draft.
        if (!passed.contains(candidate.input()) && test.fails(candidate.input())) {
            best = candidate;
            return true;
        } else if (candidate.input().length() <= REMEMBERED_LENGTH) {
            passed.add(candidate.input());
        }
        return false;
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }
}
