package workbench;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;
import support.Checkout;
import workbench.process.ProcessProbe;

/** What this system tells about a process other than this one. {@code -Dworkbench.blind=true} makes it a Mac. */
public final class Machine {
    /** This JVM's class path, for another JVM. */
    public static final String CLASS_PATH = Checkout.linkTo(
                    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                            .map(Path::of)
                            .toList())
            .toString();

    private Machine() {}

    /** An orphan is found by its environment. */
    public static boolean findsOrphans() {
        return OS.LINUX.isCurrentOs() && !Boolean.getBoolean(ProcessProbe.BLIND);
    }

    /** The JVMs that this JVM has started and that still run. On Windows it can have other children, such as a console. */
    public static List<ProcessHandle> childJvms() {
        return ProcessHandle.current()
                .descendants()
                .filter(Machine::isRunningJvm)
                .toList();
    }

    /** An orphan that has ended stays listed until something collects it, but it has no command any more. */
    public static boolean isRunningJvm(ProcessHandle process) {
        return process.info()
                .command()
                .filter(command -> command.matches("(?is).*\\bjava(\\.exe)?"))
                .isPresent();
    }
}
