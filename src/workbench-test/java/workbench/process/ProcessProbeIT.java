package workbench.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The faults of other systems, played by a stand-in for a process. */
class ProcessProbeIT {
    private abstract static class StandIn extends Process {
        boolean isAlive = true;

        @Override
        public boolean isAlive() {
            return isAlive;
        }

        @Override
        public long pid() {
            return ProcessHandle.current().pid();
        }

        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }

    private static Process withChild(boolean survivesTheScan) {
        return new StandIn() {
            @Override
            public Stream<ProcessHandle> descendants() {
                isAlive = survivesTheScan;
                return Stream.of(ProcessHandle.current());
            }
        };
    }

    @Test
    void trustsOnlyTheChildrenOfAProcessThatSurvivesTheScan() {
        assertThat(ProcessProbe.descendants(withChild(true))).hasSize(1);
        assertThat(ProcessProbe.descendants(withChild(false))).isEmpty();
    }

    @Test
    void aScanThatThrowsFindsNothing() {
        Process failing = new StandIn() {
            @Override
            public Stream<ProcessHandle> descendants() {
                throw new IllegalStateException("Cannot allocate memory");
            }
        };
        assertThat(ProcessProbe.descendants(failing)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Windows 11, true", "Mac OS X, false"})
    void asksNoSystemWhatItCannotTell(String system, boolean tellsCpuTime) {
        String real = System.setProperty("os.name", system);
        try {
            assertThat(ProcessProbe.peakBytes(withChild(true))).isZero();
            assertThat(ProcessProbe.withVariable("PATH", "")).isEmpty();
            assertThat(ProcessProbe.tellsCpuTime()).isEqualTo(tellsCpuTime && !Boolean.getBoolean(ProcessProbe.BLIND));
        } finally {
            System.setProperty("os.name", real);
        }
    }
}
