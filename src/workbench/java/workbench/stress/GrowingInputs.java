package workbench.stress;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import kit.Choices;
import workbench.judge.Answer;
import workbench.spec.ChoicePlan;
import workbench.spec.Draft;

/** A Spec's inputs for a seed. The smallest comes first. Then small inputs alternate with growing inputs. */
public final class GrowingInputs implements Inputs {
    /** Makes an input from some given choices, and a plan for the rest. */
    public interface Drafter {
        Draft draft(long[] prefix, ChoicePlan rest);
    }

    /** Sizes grow with the number of cases, but fast enough to be unbounded when this share of the budget is spent. */
    private static final double GROWING_SHARE = 0.7;

    private static final int CASES_PER_LEVEL = 25;
    private static final int MAX_LEVEL = 37;
    private static final int SMALL_LEVEL = 3;
    /** Up to here a size moves one step at a time, since it may be an exponent. Beyond, it doubles or halves. */
    private static final int STEPWISE = 8;
    /** A large input is followed by small ones until the average is back under this, so the search stays fast. */
    private static final int CHARACTERS_PER_CASE = 8 << 10;

    private final Drafter drafter;
    private final Choices random;
    private final Ceiling ceiling = new Ceiling(STEPWISE);
    private long count;
    private long characters;
    private long charactersNearCeiling;
    private long maxSizeRoom = Long.MAX_VALUE;
    private long valueRoom = ChoicePlan.ANY_VALUE;
    private long filledRoom;
    private long widestSize;
    private boolean askedChoices;
    private ChoicePlan plan;
    private Draft last;

    public GrowingInputs(Drafter drafter, long seed) {
        this.drafter = drafter;
        random = Choices.seeded(seed);
    }

    @Override
    public String next(double spent) {
        int reached = (int)
                Math.min(MAX_LEVEL, Math.max(count / CASES_PER_LEVEL, (long) (MAX_LEVEL * spent / GROWING_SHARE)));
        // Even in a short run, one case takes the largest sizes of each new level.
        boolean fills = room(reached) > filledRoom && !metAllSizes();
        boolean small = !fills && (characters > count * CHARACTERS_PER_CASE || random.between(0, 1) == 0);
        long room = room(small ? Math.min(reached, random.between(1, SMALL_LEVEL)) : reached);
        long seed = random.between(0, Long.MAX_VALUE);
        // A brute force that declines the growing inputs would check only tiny inputs, so some of those grow a little.
        boolean nearCeiling =
                small && count % 2 == 0 && ceiling.isKnown() && charactersNearCeiling <= count * CHARACTERS_PER_CASE;
        if (nearCeiling) {
            plan = planWithin(ceiling.nextRoom(), seed);
        } else {
            plan = count == 0 ? ChoicePlan.SMALLEST : new ChoicePlan.Seeded(seed, room, valueRoom, fills);
        }
        last = drafter.draft(new long[0], plan);
        count++;
        if (nearCeiling) {
            charactersNearCeiling += last.input().length();
        } else {
            characters += last.input().length();
        }
        filledRoom = fills ? room : filledRoom;
        widestSize = Math.max(widestSize, last.widestSize());
        askedChoices |= last.choices().length > 0;
        return last.input();
    }

    /** Bounds what {@link #largestNumber} measures. */
    private ChoicePlan planWithin(long room, long seed) {
        return widestSize > 0
                ? new ChoicePlan.Seeded(seed, Math.min(room, maxSizeRoom), valueRoom, false)
                : new ChoicePlan.Seeded(seed, 0, Long.compareUnsigned(room, valueRoom) < 0 ? room : valueRoom, false);
    }

    private long room(int level) {
        return Math.min(maxSizeRoom, level <= STEPWISE ? level : 1L << (level - 5));
    }

    private boolean metAllSizes() {
        return filledRoom >= Math.min(widestSize, maxSizeRoom);
    }

    @Override
    public void simplify(FailureTest test, Duration budget) throws IOException, InterruptedException {
        new Shrinker(drafter, last, test).shrink(budget);
    }

    /** A generator may have randomness of its own. On a short input, a few tries could agree by chance. */
    @Override
    public boolean isRepeatable() {
        return askedChoices
                && IntStream.range(0, last.input().length() < CHARACTERS_PER_CASE ? 20 : 1)
                        .allMatch(unused ->
                                drafter.draft(new long[0], plan).input().equals(last.input()));
    }

    @Override
    public String remark() {
        if (!metAllSizes()) {
            return "; the run ended too soon to reach the largest sizes";
        }
        boolean wasLowered = maxSizeRoom < Long.MAX_VALUE || valueRoom != ChoicePlan.ANY_VALUE;
        return wasLowered ? "; it used only smaller inputs" : "";
    }

    @Override
    public Optional<String> warning() {
        return askedChoices
                ? Optional.empty()
                : Optional.of("generate never asks choices, so the seed has no effect and no input can shrink;"
                        + " take every decision from choices, not from Random");
    }

    @Override
    public void note(Answer.Kind answer) {
        if (answer == Answer.Kind.GAVE_UP) {
            stayBelowLast();
        } else if (answer == Answer.Kind.GIVEN) {
            ceiling.noteAnswer(largestNumber());
        } else if (answer == Answer.Kind.DECLINED || answer == Answer.Kind.UNWRITTEN) {
            ceiling.noteDecline(largestNumber());
        }
    }

    /** Of the last input's sizes, or of its values if the generator asks for no size. */
    private long largestNumber() {
        return widestSize > 0
                ? last.largestSize()
                : Arrays.stream(last.choices()).max().orElse(0);
    }

    /** Makes later inputs smaller than the last input. It lowers the sizes first, and then the values. */
    private void stayBelowLast() {
        if (last.largestSize() > 0) {
            maxSizeRoom = last.largestSize() <= STEPWISE ? last.largestSize() - 1 : last.largestSize() / 2;
        } else {
            long half = Arrays.stream(last.choices())
                    .map(choice -> choice >>> 1)
                    .max()
                    .orElse(0);
            // Some room stays, or all later inputs would be alike.
            valueRoom = half < STEPWISE ? valueRoom : Math.max(STEPWISE, half >>> 2);
        }
    }
}
