package workbench.cli;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a command so that it can be pasted. */
enum Shell {
    POSIX("sh"),
    POWERSHELL("PowerShell"),
    CMD("cmd");

    private final String label;

    Shell(String label) {
        this.label = label;
    }

    /** One line that suits every shell. If some character makes that impossible, each shell gets a line. */
    static String command(List<String> words) {
        if (Arrays.stream(values()).map(shell -> shell.line(words)).distinct().count() == 1) {
            return POSIX.line(words);
        }
        return Arrays.stream(values())
                .map(shell -> System.lineSeparator() + "    in " + shell.label + ": " + shell.line(words))
                .collect(Collectors.joining());
    }

    /** Java on Windows takes forward slashes too, and a POSIX shell would drop backslashes. */
    static String path(Object path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private String line(List<String> words) {
        // A script may be wb.cmd. Java gets its arguments straight from the shell.
        boolean viaCmd = this == POWERSHELL && !words.get(0).equals("java");
        return Stream.concat(
                        Stream.of(program(words.get(0))),
                        words.stream().skip(1).map(word -> quote(viaCmd ? forBatchFile(word) : word)))
                .collect(Collectors.joining(" "));
    }

    /** PowerShell passes a word with no space on without its quotes, and cmd would then obey a character such as {@code &}. */
    private static String forBatchFile(String word) {
        return word.matches("[^ ]*[&|<>^][^ ]*") ? '"' + word.replace("\"", "\"\"") + '"' : word;
    }

    /** The program is spelled as the user typed it. In quotes, PowerShell would take it for a string. */
    private String program(String word) {
        if (word.matches("[\\w./\\\\:+-]+")) {
            return word;
        }
        return (this == POWERSHELL ? "& " : "") + quote(word);
    }

    private String quote(String word) {
        if (word.matches("[\\w./:+-]+")) {
            return word;
        }
        if (word.matches("[^\"$`\\\\%!\\u201C-\\u201E]*")) {
            return '"' + word + '"';
        }
        return switch (this) {
            case POSIX -> "'" + word.replace("'", "'\\''") + "'";
            case POWERSHELL -> "'" + word.replaceAll("['\\u2018-\\u201B]", "$0$0") + "'";
            case CMD -> '"' + word.replace("\"", "\"\"").replace("%", "\"^%\"") + '"';
        };
    }
}
