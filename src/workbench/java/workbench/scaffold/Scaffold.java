package workbench.scaffold;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import workbench.ToolException;
import workbench.bundle.Adoption;
import workbench.compile.CompileException;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.SettingsFile;
import workbench.problem.TextFiles;

/** Creates a new problem's files: all of them, or none. */
public final class Scaffold {
    private final Problem problem;
    private final Map<Key, String> settings = new EnumMap<>(Key.class);
    private Optional<Adoption> adopted = Optional.empty();

    /** Takes the settings that are known, such as the title. */
    public Scaffold(Problem problem, Map<Key, String> known) {
        for (Path folder : List.of(problem.sourceFolder(), problem.dataFolder())) {
            if (Files.exists(folder)) {
                throw new ToolException(problem.repository().show(folder) + " already exists");
            }
        }
        this.problem = problem;
        settings.put(Key.TITLE, "");
        settings.put(Key.TIME_LIMIT_SECONDS, String.valueOf(Settings.DEFAULT_SECONDS));
        settings.put(Key.MEMORY_LIMIT_MB, String.valueOf(Settings.DEFAULT_MEGABYTES));
        settings.put(Key.RELEASE, String.valueOf(Settings.JUDGE_RELEASE));
        settings.putAll(known);
    }

    /** Takes an existing solution in place of the template. */
    public void adopt(Path file) throws IOException, CompileException {
        adopted = Optional.of(Adoption.of(problem, file));
        settings.put(Key.RELEASE, String.valueOf(adopted.get().release()));
    }

    /** Returns the files. */
    public List<Path> create() throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(problem.source("Main"), adopted.isPresent() ? adopted.get().text() : fill("Main.txt"));
        if (adopted.isEmpty() || !adopted.get().classNames().contains("Spec")) {
            files.put(problem.source("Spec"), fill("Spec.txt"));
        }
        files.put(problem.settingsFile(), SettingsFile.format(settings));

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

    /** The heading goes in last, so that nothing in the title is taken for a placeholder. */
    private String fill(String name) throws IOException {
        return template(name)
                .replace("{package}", problem.name())
                .replace("{heading}", asComment((problem.id() + " " + settings.get(Key.TITLE)).strip()));
    }

    /** The repository's own or, if it has none, the one that this jar was built with. */
    private String template(String name) throws IOException {
        Path own = problem.repository().templates().resolve(name);
        if (Files.exists(own)) {
            return TextFiles.read(own);
        }
        try (InputStream builtIn = Scaffold.class.getResourceAsStream(name)) {
            return new String(builtIn.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Only plain characters stay, so nothing can end the comment or start a tag or a Unicode escape. */
    private static String asComment(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || " .,:;!?'\"()+-=_".indexOf(c) >= 0
                        ? Character.toString(c)
                        : "&#" + c + ";")
                .collect(Collectors.joining());
    }
}
