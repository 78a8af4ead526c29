package workbench.listen;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import workbench.problem.Address;
import workbench.problem.CaseFolder;
import workbench.problem.CaseWriter;
import workbench.problem.Problem;
import workbench.problem.Repository;

/** Decides which problem of the repository a parcel is, or will be. */
final class Placement {
    /** A parcel of a batch, and where it went. The hash code tells the parcels apart. */
    private record Arrival(Problem problem, int parcelHash) {}

    private final Repository repository;

    /** The batches that have not fully arrived, by batch ID. */
    private final Map<String, List<Arrival>> batches = new HashMap<>();

    Placement(Repository repository) {
        this.repository = repository;
    }

    Problem of(Parcel parcel) throws IOException {
        if (!parcel.isOneOfMany()) {
            return find(parcel, problem -> true);
        }
        List<Arrival> earlier = batches.computeIfAbsent(parcel.batch().id(), unused -> new ArrayList<>());
        Problem place = find(
                parcel,
                problem -> earlier.stream()
                        .noneMatch(other -> other.problem.equals(problem) && other.parcelHash != parcel.hashCode()));
        earlier.add(new Arrival(place, parcel.hashCode()));
        if (earlier.size() >= parcel.batch().size()) {
            batches.remove(parcel.batch().id());
        }
        return place;
    }

    private Problem find(Parcel parcel, Predicate<Problem> isFree) throws IOException {
        Address address = parcel.address();
        List<Problem> linked = repository.linkedTo(address);
        Predicate<Problem> hasTitle =
                problem -> problem.settings().title().equals(parcel.name().strip());
        for (Problem problem : linked.stream()
                .filter(isFree)
                .sorted(Comparator.comparing(hasTitle.negate()::test))
                .toList()) {
            // Several problems can share an address, or differ only in a part of it that is ignored.
            boolean isSure = address.isKnownForm()
                    || (!parcel.isOneOfMany()
                            && linked.size() == 1
                            && problem.settings().link().equals(address.link()));
            CaseFolder stored = problem.caseFolder();
            if (isSure
                    || hasTitle.test(problem)
                    || (stored.cases().isEmpty() && !parcel.isOneOfMany())
                    || CaseWriter.hasAnyInput(stored, parcel.samples())) {
                return problem;
            }
        }
        Problem usual = new Problem(repository, address.id());
        if (usual.exists() && usual.settings().link().isEmpty() && isFree.test(usual)) {
            return usual;
        }
        return address.ids(parcel.name())
                .map(id -> new Problem(repository, id))
                .filter(problem -> problem.folders().findAny().isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
