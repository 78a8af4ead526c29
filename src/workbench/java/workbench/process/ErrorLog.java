package workbench.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** Keeps standard error. Of a flood it keeps the start, the first uncaught exception after that, and the end. */
final class ErrorLog {
    private static final int HEAD_CHARACTERS = 8 << 20;
    /** More than the longest stack trace that the JVM prints. */
    private static final int TAIL_CHARACTERS = 1 << 18;

    private static final String GAP = "\n(a flood of standard error is left out here)\n";

    /** One thread fills it while another may read it. */
    @SuppressWarnings("JdkObsolete")
    private final StringBuffer kept = new StringBuffer();

    /** Where the text that may still be dropped begins. */
    private int tailStart = HEAD_CHARACTERS;

    private boolean keptException;

    void drain(InputStream errors) throws IOException {
        char[] chunk = new char[1 << 13];
        try (Reader text = new InputStreamReader(errors, StandardCharsets.UTF_8)) {
            for (int count = text.read(chunk); count >= 0; count = text.read(chunk)) {
                if (kept.append(chunk, 0, count).length() > tailStart + 2 * TAIL_CHARACTERS) {
                    shorten();
                }
            }
        }
    }

    String text() {
        return kept.toString();
    }

    private void shorten() {
        int exception = keptException ? -1 : kept.indexOf(Run.UNCAUGHT, tailStart - TAIL_CHARACTERS);
        if (exception >= 0) {
            keptException = true;
            tailStart = exception + TAIL_CHARACTERS;
        } else {
            kept.replace(tailStart, kept.length() - TAIL_CHARACTERS, GAP);
        }
    }
}
