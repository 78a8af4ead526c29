package workbench.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BudgetIT {
    @Test
    void theClockStartsAfterTheFirstCase() throws InterruptedException {
        Duration time = Duration.ofHours(1);
        Budget budget = Budget.ofTime(time, 1);
        Thread.sleep(20);
        long beforeFirstCase = System.nanoTime();
        budget.spent(1);
        double spent = budget.spent(2);
        assertThat(spent).isBetween(0.0, (System.nanoTime() - beforeFirstCase) / (double) time.toNanos());
    }

    @Test
    void theTimeCutsASearchShortButDoesNotSteerIt() throws InterruptedException {
        Budget roomy = Budget.ofCases(4).cutShortBy(Budget.ofTime(Duration.ofHours(1), 1));
        Budget tight = Budget.ofCases(4).cutShortBy(Budget.ofTime(Duration.ofMillis(10), 1));
        roomy.spent(1);
        tight.spent(1);
        Thread.sleep(20);

        assertThat(roomy.spent(2)).isEqualTo(0.5);
        assertThat(tight.spent(2)).isEqualTo(1);
    }
}
