package workbench.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Help.Ansi;

/**
 * Where a command prints.
 *
 * @param interactive whether a person is watching, as opposed to a pipe or a file
 */
record Terminal(StandardStream out, StandardStream err, boolean interactive) {
    static Terminal ofThisProcess() {
        boolean interactive = isInteractive();
        return new Terminal(
                new StandardStream(new FileOutputStream(FileDescriptor.out), charset("stdout", interactive)),
                new StandardStream(new FileOutputStream(FileDescriptor.err), charset("stderr", interactive)),
                interactive);
    }

    /** Picocli respects NO_COLOR and knows the Windows consoles, but takes any pipe in Git Bash for a terminal. */
    Ansi ansi() {
        return interactive && Ansi.AUTO.enabled() ? Ansi.ON : Ansi.OFF;
    }

    /** JDK 22 to 24 give a console even for a pipe. From JDK 22 on, a console tells whether it is a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }

    /** A console gets its own encoding. A pipe or a file gets UTF-8, whatever the JDK names for it. */
    private static Charset charset(String stream, boolean interactive) {
        String name = System.getProperty(stream + ".encoding");
        if (name == null || (!interactive && name.equals(System.getProperty("native.encoding")))) {
            name = System.getProperty("sun." + stream + ".encoding", "UTF-8");
        }
        return Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
    }
}
