package workbench.process;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A Java program and the JVM that runs it. */
public record Program(Path java, List<String> flags, String classPath, String mainClass) {
    public static final List<String> JUDGE_FLAGS = List.of(
            "-Xms1024m",
            "-Xmx1920m",
            "-Xss512m",
            "-Dfile.encoding=UTF-8",
            "-XX:+UseSerialGC",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1");

    /** The launcher of the JVM that runs this code. */
    public static final Path THIS_JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    /** The jar, or the folder of classes, that this code runs from. */
    public static final Path WORKBENCH_CODE = Path.of(URI.create(
            Program.class.getProtectionDomain().getCodeSource().getLocation().toString()));

    /** Runs on this JVM, with the judge's flags. */
    public static Program judged(Path classes, String mainClass) {
        return new Program(THIS_JAVA, JUDGE_FLAGS, classes.toAbsolutePath().toString(), mainClass);
    }

    public ProcessBuilder builder(String... arguments) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, mainClass));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        // These would add flags that the judge does not have.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
