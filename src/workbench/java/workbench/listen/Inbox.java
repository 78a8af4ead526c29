package workbench.listen;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import workbench.Phrases;
import workbench.problem.CaseWriter;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.Settings.Io;
import workbench.process.Limits;
import workbench.scaffold.Scaffold;

/** Stores the problems that arrive, one at a time, and never overwrites. */
final class Inbox {
    private final Repository repository;
    private final Placement placement;

    Inbox(Repository repository) {
        this.repository = repository;
        placement = new Placement(repository);
    }

    /** The extension sends to several ports, so another listener may be storing the same problem right now. */
    Receipt store(Parcel parcel) throws IOException {
        // A file lock keeps out other processes only.
        synchronized (Inbox.class) {
            Path lockFile = Files.createDirectories(repository.target()).resolve("listen.lock");
            try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                Problem problem = placement.of(parcel);
                List<String> notes = problem.exists() ? update(problem, parcel) : create(problem, parcel);
                if (!parcel.samples().containsAll(parcel.tests())) {
                    notes.add("took U+00A0 in a sample for a space");
                }
                if (parcel.io() != Io.STANDARD) {
                    notes.add("it " + parcel.io().description + ", so it cannot be judged locally"
                            + (isUnmarked(problem, parcel)
                                    ? ": add " + Key.IO + "=" + parcel.io() + " to problem.properties"
                                    : ""));
                }
                return new Receipt(problem, String.join("; ", notes));
            }
        }
    }

    private static List<String> create(Problem problem, Parcel parcel) throws IOException {
        Map<Key, String> settings = parcel.settings();
        new Scaffold(problem, settings).create(parcel.samples());
        List<String> notes = new ArrayList<>(
                List.of("created with " + Phrases.count(parcel.samples().size(), "sample")));
        if (!settings.containsKey(Key.TIME_LIMIT_SECONDS) || !settings.containsKey(Key.MEMORY_LIMIT_MB)) {
            notes.add("a limit did not arrive, so set it in problem.properties");
        }
        return notes;
    }

    private List<String> update(Problem problem, Parcel parcel) throws IOException {
        // If the settings lack the key io, these samples could get a wrong solution accepted.
        List<CaseWriter.Added> added = CaseWriter.add(
                problem.caseFolder(), "sample", isUnmarked(problem, parcel) ? List.of() : parcel.samples());
        List<String> notes = new ArrayList<>(List.of("exists; added "
                + Phrases.count(added.stream().filter(CaseWriter.Added::isNew).count(), "sample")));
        for (CaseWriter.Added sample : added) {
            sample.differing()
                    .ifPresent(file -> notes.add((file.equals(sample.inputFile())
                                    ? "a stored input has U+00A0"
                                    : "the page has another answer")
                            + ": edit " + repository.show(file)));
        }
        Limits stated = problem.settings().stated();
        Map<Key, BigDecimal> own = new EnumMap<>(Map.of(
                Key.TIME_LIMIT_SECONDS, BigDecimal.valueOf(stated.time().toMillis(), 3),
                Key.MEMORY_LIMIT_MB, BigDecimal.valueOf(stated.memoryBytes() >> 20)));
        own.forEach((key, value) -> {
            String sent = parcel.settings().get(key);
            if (sent != null && new BigDecimal(sent).compareTo(value) != 0) {
                notes.add("the page has " + key + "=" + sent + ": edit " + repository.show(problem.settingsFile()));
            }
        });
        return notes;
    }

    private static boolean isUnmarked(Problem problem, Parcel parcel) {
        return parcel.io() != Io.STANDARD && problem.settings().io() == Io.STANDARD;
    }
}
