package workbench;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import workbench.process.ProcessProbe;

/** Runs each test of a class twice: as this system is, and as on macOS, where only a JVM tells about itself. */
@ParameterizedClass(name = "blind: {0}")
@ValueSource(booleans = {false, true})
public abstract class OnEachSystem {
    private static final boolean WHOLE_RUN_IS_BLIND = Boolean.getBoolean(ProcessProbe.BLIND);

    @Parameter
    boolean isBlind;

    @BeforeEach
    final void chooseSystem() {
        System.setProperty(ProcessProbe.BLIND, String.valueOf(isBlind || WHOLE_RUN_IS_BLIND));
    }

    @AfterEach
    final void restoreSystem() {
        System.setProperty(ProcessProbe.BLIND, String.valueOf(WHOLE_RUN_IS_BLIND));
    }
}
