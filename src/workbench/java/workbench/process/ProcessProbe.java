package workbench.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the system tells about another process. Linux tells all of it, Windows the CPU time, and macOS only children. */
public final class ProcessProbe {
    /** With this system property, the workbench runs as on macOS. */
    public static final String BLIND = "workbench.blind";

    private static final Pattern PEAK_KB = Pattern.compile("VmHWM:\\s*(\\d+)");

    private ProcessProbe() {}

    private static boolean isSystem(String name) {
        return !Boolean.getBoolean(BLIND) && System.getProperty("os.name").startsWith(name);
    }

    static boolean tellsCpuTime() {
        return isSystem("Linux") || isSystem("Windows");
    }

    /** Call this only if the system {@link #tellsCpuTime}. On macOS it can throw. */
    static Optional<Duration> cpuTime(Process process) {
        return process.info().totalCpuDuration();
    }

    /** The high-water mark of resident memory. Zero means unknown. */
    static long peakBytes(Process process) {
        Matcher peak = PEAK_KB.matcher(isSystem("Linux") ? read(process.pid(), "status") : "");
        return peak.find() ? Long.parseLong(peak.group(1)) << 10 : 0;
    }

    static List<ProcessHandle> descendants(Process process) {
        try {
            List<ProcessHandle> found =
                    process.isAlive() ? process.descendants().toList() : List.of();
            // Windows uses IDs again, so the list of a process that has ended can name other programs.
            return process.isAlive() ? found : List.of();
        } catch (RuntimeException e) {
            return List.of(); // macOS can fail while other processes start (JDK-8339487)
        }
    }

    /** The processes that have an environment variable. Only Linux finds any. */
    static List<ProcessHandle> withVariable(String name, String value) {
        if (!isSystem("Linux")) {
            return List.of();
        }
        return ProcessHandle.allProcesses()
                .filter(process -> read(process.pid(), "environ").contains(name + "=" + value))
                .toList();
    }

    private static String read(long pid, String file) {
        try {
            return Files.readString(Path.of("/proc/" + pid, file), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return ""; // it has ended, or it is someone else's
        }
    }
}
