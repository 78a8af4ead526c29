package workbench.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class LimitsIT {
    private static final long MB = 1 << 20;
    private static final Limits USUAL = new Limits(Duration.ofSeconds(1), 256 * MB);
    private static final Limits TIGHT = USUAL.forTightHeap();

    @Test
    void aTightHeapForgivesTheJdksOwnSizeButNoLargeStack() {
        assertThat(USUAL.counted(273 * MB, 252 * MB)).isEqualTo(273 * MB);
        assertThat(TIGHT.counted(273 * MB, 252 * MB)).isEqualTo(252 * MB);
        assertThat(TIGHT.counted(260 * MB, 40 * MB)).isEqualTo(260 * MB);
    }

    @Test
    void anEstimateThatIsOutOfDateStopsNoRun() {
        assertThat(TIGHT.isSurelyOverMemory(273 * MB, 40 * MB)).isFalse();
        assertThat(TIGHT.isSurelyOverMemory(290 * MB, 40 * MB)).isTrue();
        assertThat(USUAL.isSurelyOverMemory(257 * MB, 40 * MB)).isTrue();
    }
}
