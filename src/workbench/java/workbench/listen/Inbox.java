package workbench.listen;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import workbench.problem.Address;
import workbench.problem.CaseFolder;
import workbench.problem.CaseText;
import workbench.problem.Key;
import workbench.problem.Problem;
import workbench.problem.Repository;
import workbench.problem.Settings.Io;
import workbench.scaffold.Scaffold;

/** Stores the problems that arrive, one at a time, and never overwrites. */
final class Inbox {
    private final Repository repository;

    Inbox(Repository repository) {
        this.repository = repository;
    }

    synchronized Receipt store(Parcel parcel) throws IOException {
        Problem problem = placeFor(parcel.address());
        List<String> notes = new ArrayList<>();
        boolean isNew = !problem.exists();
        if (isNew) {
            Map<Key, String> settings = parcel.settings();
            new Scaffold(problem, settings).create();
            if (!settings.containsKey(Key.TIME_LIMIT_SECONDS) || !settings.containsKey(Key.MEMORY_LIMIT_MB)) {
                notes.add("a limit did not arrive, so set it in problem.properties");
            }
        }
        // Samples that the problem's settings would take for ordinary ones could get it accepted.
        boolean unmarked = parcel.io() != Io.STANDARD && problem.settings().io() == Io.STANDARD;
        List<CaseText> samples = unmarked ? List.of() : parcel.tests();
        long added = problem.caseFolder().add("sample", samples).stream()
                .filter(CaseFolder.Added::isNew)
                .count();
        notes.add(0, (isNew ? "created with " : "exists; added ") + added + (added == 1 ? " sample" : " samples"));
        if (parcel.io() != Io.STANDARD) {
            notes.add("it " + parcel.io().description + ", so it cannot be judged locally"
                    + (unmarked ? ": add " + Key.IO + "=" + parcel.io() + " to problem.properties" : ""));
        }
        return new Receipt(problem, String.join("; ", notes));
    }

    /** Under its usual ID, unless the link of the problem there shows that it is another. */
    private Problem placeFor(Address address) {
        Problem usual = new Problem(repository, address.id());
        String link = usual.settings().link();
        return link.isEmpty() || address.isSameProblem(link) ? usual : new Problem(repository, address.uniqueId());
    }
}
