package workbench.scaffold;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import workbench.ToolException;
import workbench.problem.Problem;

/** Creates a new problem's files from the templates beside this class: all of them, or none. */
public final class Scaffold {
    private Scaffold() {}

    /** Returns the files. */
    public static List<Path> create(Problem problem, String title) throws IOException {
        for (Path folder : List.of(problem.sourceFolder(), problem.dataFolder())) {
            if (Files.exists(folder)) {
                throw new ToolException(problem.repository().show(folder) + " already exists");
            }
        }
        if (title.contains("\uFFFD")) {
            throw new ToolException(
                    "the title was garbled on its way to Java; use a UTF-8 locale, or set it in problem.properties");
        }
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(
                problem.source("Main"),
                fill("Main.txt", problem, title.isBlank() ? "" : ", " + asJavadoc(title.strip())));
        files.put(problem.source("Spec"), fill("Spec.txt", problem, ""));
        files.put(problem.settingsFile(), fill("problem.txt", problem, asProperty(title.strip())));

        Deque<Path> created = new ArrayDeque<>();
        try {
            created.push(Files.createDirectory(problem.sourceFolder()));
            created.push(Files.createDirectory(problem.dataFolder()));
            for (Map.Entry<Path, String> file : files.entrySet()) {
                created.push(Files.createFile(file.getKey()));
                Files.writeString(file.getKey(), file.getValue());
            }
        } catch (IOException e) {
            for (Path path : created) {
                Files.delete(path);
            }
            throw e;
        }
        return List.copyOf(files.keySet());
    }

    /** The title goes in last, so that nothing in it is taken for a placeholder. */
    private static String fill(String template, Problem problem, String title) throws IOException {
        try (InputStream text = Scaffold.class.getResourceAsStream(template)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("{id}", String.valueOf(problem.id()))
                    .replace("{title}", title);
        }
    }

    /** Only plain characters stay, so nothing can end the comment or start a tag or a Unicode escape. */
    private static String asJavadoc(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || " .,:;!?'\"()+-=_".indexOf(c) >= 0
                        ? Character.toString(c)
                        : "&#" + c + ";")
                .collect(Collectors.joining());
    }

    private static String asProperty(String title) throws IOException {
        Properties properties = new Properties();
        properties.setProperty("title", title);
        StringWriter text = new StringWriter();
        properties.store(text, null);
        // The first line is the date.
        return text.toString().lines().skip(1).collect(Collectors.joining("\n"));
    }
}
