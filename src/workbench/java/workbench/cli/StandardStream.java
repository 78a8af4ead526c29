package workbench.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import workbench.process.ChunkStream;

/** Standard output or standard error. It remembers a failed write, which a {@link PrintWriter} alone would hide. */
final class StandardStream extends ChunkStream {
    /** For messages. */
    final PrintWriter text;

    final Charset charset;

    private final OutputStream target;
    private Optional<IOException> failure = Optional.empty();

    StandardStream(OutputStream target, Charset charset) {
        this.target = target;
        this.charset = charset;
        text = new PrintWriter(new OutputStreamWriter(this, charset), true);
    }

    /** For the contents of a file, which are UTF-8 wherever they go. */
    void writeFile(String contents) {
        text.flush();
        byte[] bytes = contents.getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    /** Why some output was lost. A reader that closes its pipe, as {@code head} does, has lost nothing. */
    Optional<String> loss() {
        text.flush();
        return failure.filter(error -> !isPipe(error)).map(IOException::getMessage);
    }

    /** The message is in the system's language, so this also asks the stream: a pipe has no position. */
    private boolean isPipe(IOException error) {
        try {
            if (target instanceof FileOutputStream file) {
                file.getChannel().position();
            }
            return String.valueOf(error.getMessage()).matches("(?is).*(pipe|\uD30C\uC774\uD504).*");
        } catch (IOException e) {
            return true;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            target.write(bytes, offset, length);
        } catch (IOException e) {
            failure = Optional.of(e);
        }
    }
}
