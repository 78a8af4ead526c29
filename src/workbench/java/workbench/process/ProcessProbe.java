package workbench.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the system tells about another process. Linux tells all of it, Windows the CPU time, and macOS none. */
public final class ProcessProbe {
    /** This system property hides all of those facts, so that the tests can run as on macOS. */
    public static final String BLIND = "workbench.blind";

    private static final Pattern PEAK_KB = Pattern.compile("VmHWM:\\s*(\\d+)");

    private ProcessProbe() {}

    public static Optional<Duration> cpuTime(ProcessHandle process) {
        return Boolean.getBoolean(BLIND) ? Optional.empty() : process.info().totalCpuDuration();
    }

    /** The high-water mark of resident memory. Zero means unknown. */
    public static long peakBytes(ProcessHandle process) {
        Matcher peak = PEAK_KB.matcher(read(process, "status"));
        return peak.find() ? Long.parseLong(peak.group(1)) << 10 : 0;
    }

    static boolean hasVariable(ProcessHandle process, String name, String value) {
        return read(process, "environ").contains(name + "=" + value);
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Boolean.getBoolean(BLIND)
                    ? ""
                    : Files.readString(Path.of("/proc/" + process.pid(), file), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return ""; // it has ended, it is someone else's, or this is not Linux
        }
    }
}
