package workbench.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import support.Streams;

class CaptureIT {
    /** As a pipe on Windows with JDK 21: each shortcut that the JDK takes for a file fails. */
    private static InputStream windowsPipe(String text) {
        return new FilterInputStream(Streams.of(text)) {
            @Override
            public long transferTo(OutputStream target) throws IOException {
                if (target instanceof FileOutputStream) {
                    throw new IOException("Invalid function");
                }
                return super.transferTo(target);
            }

            @Override
            public byte[] readNBytes(int length) throws IOException {
                throw new IOException("a pipe has no length and no position");
            }
        };
    }

    /** As a pipe on a busy machine: the text arrives after the program has ended. */
    private static InputStream latePipe(String text) {
        return Streams.inChunks(text.getBytes(UTF_8), () -> {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            return 1;
        });
    }

    @Test
    void takesNoPipeForAFile() throws Exception {
        String korean = "색종이\n".repeat(200_000);
        Capture capture = new Capture(windowsPipe(korean), windowsPipe("debug"));
        assertThat(capture.output()).isEqualTo(korean);
        assertThat(capture.errors()).isEqualTo("debug");
    }

    @Test
    void waitsForTheEndOfEachPipe() throws Exception {
        assertThat(new Capture(latePipe("42"), Streams.of("")).output()).isEqualTo("42");
        assertThat(new Capture(Streams.of(""), latePipe("oops")).errors()).isEqualTo("oops");
    }

    @Test
    void lostOutputIsAnErrorAndNoWrongAnswer() throws IOException {
        InputStream broken = InputStream.nullInputStream();
        broken.close();
        assertThatIOException()
                .isThrownBy(new Capture(broken, Streams.of(""))::output)
                .withMessageContaining("output was lost");
    }
}
