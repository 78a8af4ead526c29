package workbench.scaffold;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import workbench.Disk;
import workbench.ToolException;
import workbench.compile.CompileException;
import workbench.problem.CaseFolder;
import workbench.problem.CaseText;
import workbench.problem.CaseWriter;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.Settings;
import workbench.problem.SettingsFile;
import workbench.problem.Site;
import workbench.problem.Template;
import workbench.process.Cleanup;
import workbench.process.Scratch;

/** Creates a new problem's files: all of them, or none. */
public final class Scaffold {
    private final Problem problem;
    private final Map<Key, String> settings = new EnumMap<>(Key.class);
    private Optional<Adoption> adopted = Optional.empty();

    /** Takes the settings that are known, such as the title. */
    public Scaffold(Problem problem, Map<Key, String> known) {
        problem.folders().findFirst().ifPresent(folder -> {
            throw new ToolException(problem.repository().show(folder) + " already exists");
        });
        this.problem = problem;
        settings.put(Key.TITLE, "");
        settings.put(Key.TIME_LIMIT_SECONDS, String.valueOf(Settings.DEFAULT_SECONDS));
        settings.put(Key.MEMORY_LIMIT_MB, String.valueOf(Settings.DEFAULT_MEGABYTES));
        settings.put(Key.RELEASE, String.valueOf(Site.named(known.getOrDefault(Key.JUDGE, "")).release));
        settings.putAll(known);
    }

    /** Takes an existing solution in place of the template. */
    public void adopt(Path file, Charset charset) throws IOException, CompileException {
        adopted = Optional.of(Adoption.of(problem, file, charset));
        int release = Math.max(adopted.get().release(), Integer.parseInt(settings.get(Key.RELEASE)));
        settings.put(Key.RELEASE, String.valueOf(release));
    }

    /** What the user should know about the adopted solution. */
    public Optional<String> remark() {
        return adopted.filter(Adoption::readsAFile)
                .map(unused -> "it reads a file, but a judge gives the input only on System.in");
    }

    /** Returns the files, without the samples. */
    public List<Path> create(List<CaseText> samples) throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        adopted.ifPresent(own -> files.putAll(own.sources()));
        for (Template template : Template.values()) {
            if (adopted.isEmpty() || !adopted.get().classNames().contains(template.className)) {
                template.fill(problem, settings.get(Key.TITLE))
                        .ifPresent(text -> files.putIfAbsent(problem.source(template.className), text));
            }
        }
        if (adopted.isEmpty() && files.containsKey(problem.source("Main"))) {
            settings.put(Key.MAIN_CHECKSUM, Template.checksum(files.get(problem.source("Main"))));
        }
        Files.createDirectories(problem.repository().testdata());
        try (Scratch code = Scratch.beside(problem.sourceFolder());
                Scratch data = Scratch.beside(problem.dataFolder())) {
            Path sources = Files.createDirectory(code.resolve("draft"));
            Path cases = Files.createDirectory(data.resolve("draft"));
            try {
                for (Map.Entry<Path, String> file : files.entrySet()) {
                    Path draft = sources.resolve(problem.sourceFolder().relativize(file.getKey()));
                    code.write(draft, file.getValue().getBytes(StandardCharsets.UTF_8));
                }
                Disk.write(cases.resolve(problem.settingsFile().getFileName()), SettingsFile.format(settings));
                CaseWriter.add(CaseFolder.read(cases), "sample", samples);
                Cleanup.uninterrupted(() -> publish(sources, cases));
            } catch (Disk.WriteFailure e) {
                throw e.renamed(sources, problem.sourceFolder()).renamed(cases, problem.dataFolder());
            }
        }
        return Stream.concat(files.keySet().stream(), Stream.of(problem.settingsFile()))
                .toList();
    }

    private Path publish(Path sources, Path cases) throws IOException {
        Disk.move(sources, problem.sourceFolder());
        try {
            return Disk.move(cases, problem.dataFolder());
        } catch (IOException e) {
            Disk.move(problem.sourceFolder(), sources);
            throw e;
        }
    }
}
