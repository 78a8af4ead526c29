package workbench.process;

import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A Java program and the JVM that runs it. */
public record Program(Path java, List<String> flags, String classPath, String mainClass) {
    /** Without these, the JVM would take its encodings and its number format from the user's system. */
    private static final List<String> FIXED_LOCALE = List.of(
            "-Dfile.encoding=UTF-8",
            "-Dstdin.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.script=",
            "-Duser.variant=");

    /** The launcher of the JVM that runs this code. */
    public static final Path THIS_JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    /** The jar, or the folder of classes, that this code runs from. */
    public static final Path WORKBENCH_CODE = Path.of(URI.create(
            Program.class.getProtectionDomain().getCodeSource().getLocation().toString()));

    /** Runs on this JVM, with the same encodings and locale everywhere. */
    public static Program of(List<String> flags, Path classPath, String mainClass) {
        return new Program(THIS_JAVA, FIXED_LOCALE, classPath.toAbsolutePath().toString(), mainClass)
                .withFlags(flags.toArray(String[]::new));
    }

    /** A later flag overrides an earlier one. */
    public Program withFlags(String... more) {
        return new Program(java, Stream.concat(flags.stream(), Stream.of(more)).toList(), classPath, mainClass);
    }

    /** JDK 17 has other names for these properties. */
    public Program printingIn(Charset out, Charset err) {
        return withFlags(
                "-Dstdout.encoding=" + out,
                "-Dsun.stdout.encoding=" + out,
                "-Dstderr.encoding=" + err,
                "-Dsun.stderr.encoding=" + err);
    }

    public ProcessBuilder builder(String... arguments) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        // On a full disk, a JVM that cannot write its statistics would say so on standard output.
        command.add("-XX:-UsePerfData");
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, mainClass));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        // These would add flags that the judge does not have.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
