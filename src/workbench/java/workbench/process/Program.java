package workbench.process;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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

    /** JDK 27 makes objects smaller than any judge's JVM does. JDK 17 lacks that flag, and JDK 24 has it locked. */
    private static final List<String> FULL_HEADERS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockExperimentalVMOptions", "-XX:-UseCompactObjectHeaders");

    /** Without these, one long loop can stop all other threads, so the {@link Witness} could not halt the JVM. */
    private static final List<String> INTERRUPTIBLE_LOOPS =
            List.of("-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000");

    /** A thread takes this much of the heap at a time. By default it takes so much that an empty heap shows 16 MB. */
    private static final List<String> FINE_HEAP_FIGURES = List.of("-XX:TLABSize=128k", "-XX:-ResizeTLAB");

    /** Otherwise, on Linux and macOS, the overflow of a large stack takes seconds and several times the stack's memory. */
    private static final String QUICK_OVERFLOW = "-XX:StackReservedPages=0";

    /**
     * A JVM would print its own warnings and errors on standard output. On a full disk, one such warning is that it
     * cannot write its statistics.
     */
    private static final List<String> QUIET_JVM =
            List.of("-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData");

    private static final Charset ARGUMENT_CHARSET = Charset.forName(System.getProperty("sun.jnu.encoding"));

    /** The launcher of the JVM that runs this code. */
    public static final Path THIS_JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    /** Runs on this JVM, in the same way on every system and JDK. */
    public static Program of(List<String> flags, Path classPath, String mainClass) {
        return new Program(THIS_JAVA, FIXED_LOCALE, classPath.toAbsolutePath().toString(), mainClass)
                .withFlags(FULL_HEADERS)
                .withFlags(INTERRUPTIBLE_LOOPS)
                .withFlags(FINE_HEAP_FIGURES)
                .withFlags(QUICK_OVERFLOW)
                .withFlags(flags);
    }

    /** A later flag overrides an earlier one. */
    public Program withFlags(List<String> more) {
        return new Program(java, Stream.concat(flags.stream(), more.stream()).toList(), classPath, mainClass);
    }

    public Program withFlags(String... more) {
        return withFlags(List.of(more));
    }

    /** The stack of a thread that asks for no size. It is zero if the flags do not say. */
    long stackBytes() {
        return megabytes(flags, "-Xss") << 20;
    }

    /** The size that the last flag such as {@code -Xmx512m} sets, or zero. */
    public static long megabytes(List<String> flags, String name) {
        return Pattern.compile(name + "(\\d+)[mM]")
                .matcher(String.join(" ", flags))
                .results()
                .mapToLong(flag -> Long.parseLong(flag.group(1)))
                .reduce(0, (earlier, later) -> later);
    }

    Program withStacksUpTo(long bytes) {
        Program limited = withFlags("-D" + Witness.MAX_STACK + "=" + bytes);
        return stackBytes() > bytes ? limited.withFlags("-Xss" + (bytes >> 20) + "m") : limited;
    }

    /** JDK 17 has other names for these properties. */
    public Program printingIn(Charset out, Charset err) {
        return withFlags(
                "-Dstdout.encoding=" + out,
                "-Dsun.stdout.encoding=" + out,
                "-Dstderr.encoding=" + err,
                "-Dsun.stderr.encoding=" + err);
    }

    /** On Windows, {@code java} loses the letters of an argument that the system's code page lacks. */
    public static boolean canBeArgument(String text) {
        return ARGUMENT_CHARSET.newEncoder().canEncode(text);
    }

    public ProcessBuilder builder(String... arguments) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(QUIET_JVM);
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, mainClass));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        // These would add flags that the judge does not have.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
