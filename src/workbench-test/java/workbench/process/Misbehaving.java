package workbench.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program that does what the system property {@code trick} names. It never reads its input. */
public final class Misbehaving {
    enum Trick {
        SPIN,
        SLEEP,
        NAP,
        FLOOD_OUTPUT,
        FLOOD_ERRORS,
        FILL_MEMORY,
        HUGE_ARRAY,
        CRASH,
        LEAVE_CHILD,
        LOOP_WITH_CHILD
    }

    private Misbehaving() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Witness.start();
        byte[] chunk = new byte[1 << 20];
        switch (Trick.valueOf(System.getProperty("trick"))) {
            case SPIN -> {
                while (!Thread.interrupted()) {
                    Thread.onSpinWait();
                }
            }
            case SLEEP -> Thread.sleep(600_000);
            case NAP -> {
                Thread.sleep(1100);
                System.out.println("done");
            }
            case FLOOD_OUTPUT -> {
                for (int i = 0; i < 200; i++) {
                    System.out.write(chunk);
                }
            }
            case FLOOD_ERRORS -> {
                for (int i = 0; i < 100; i++) {
                    System.err.write(chunk);
                }
                System.out.println("done");
            }
            case FILL_MEMORY -> {
                List<byte[]> kept = new ArrayList<>();
                while (kept.size() < 1000) {
                    kept.add(chunk.clone());
                }
            }
            case HUGE_ARRAY -> System.out.println(new long[1 << 30].length);
            case CRASH -> throw new IllegalStateException("planted");
            case LEAVE_CHILD -> startChild();
            case LOOP_WITH_CHILD -> {
                startChild();
                Thread.sleep(600_000);
            }
        }
    }

    static Program program(Trick trick, String classPath, Path pidFile) {
        List<String> flags = new ArrayList<>(List.of("-Xmx1920m", "-XX:+UseSerialGC"));
        flags.addAll(List.of("-Dtrick=" + trick, "-Dpids=" + pidFile));
        return new Program(Program.THIS_JAVA, flags, classPath, Misbehaving.class.getName());
    }

    /** Writes both process IDs, all at once so that a reader never sees a part. */
    private static void startChild() throws IOException {
        Path pidFile = Path.of(System.getProperty("pids"));
        Process child = program(Trick.SLEEP, System.getProperty("java.class.path"), pidFile)
                .builder()
                .inheritIO()
                .start();
        Path part = pidFile.resolveSibling("part");
        Files.move(Files.writeString(part, ProcessHandle.current().pid() + "\n" + child.pid()), pidFile);
    }
}
