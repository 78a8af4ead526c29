package workbench.scaffold;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import workbench.ToolException;
import workbench.bundle.Adoption;
import workbench.compile.CompileException;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.SettingsFile;
import workbench.problem.Site;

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
        settings.put(
                Key.RELEASE,
                String.valueOf(Site.named(known.getOrDefault(Key.JUDGE, "")).release()));
        settings.putAll(known);
    }

    /** Takes an existing solution in place of the template. */
    public void adopt(Path file) throws IOException, CompileException {
        adopted = Optional.of(Adoption.of(problem, file));
        settings.put(
                Key.RELEASE,
                String.valueOf(Math.max(adopted.get().release(), Integer.parseInt(settings.get(Key.RELEASE)))));
    }

    /** Returns the files. */
    public List<Path> create() throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(
                problem.source("Main"),
                adopted.isPresent() ? adopted.get().text() : Template.MAIN.fill(problem, settings.get(Key.TITLE)));
        if (adopted.isEmpty() || !adopted.get().classNames().contains("Spec")) {
            files.put(problem.source("Spec"), Template.SPEC.fill(problem, settings.get(Key.TITLE)));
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
}
