package workbench.scaffold;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the folders that group problems under a round number, as {@code 2000} does in {@code 2000/2606/Main.java}. */
final class Groups {
    private final Set<Path> groups = new HashSet<>();
    private final Set<Path> members = new HashSet<>();

    Groups(Path top, List<Path> files) {
        for (Path file : files) {
            for (Path folder : PathNames.folders(top, file)) {
                for (Path below = file; !below.equals(folder); below = below.getParent()) {
                    if (spans(folder, below)) {
                        groups.add(folder);
                        members.add(below);
                    }
                }
            }
        }
    }

    /** 2000 spans 2001 to 2999, and 2600 spans 2601 to 2699. */
    private static boolean spans(Path folder, Path below) {
        Optional<String> round = PathNames.numberOf(folder).filter(number -> number.endsWith("00"));
        return round.isPresent()
                && PathNames.numberOf(below)
                        .filter(number -> number.length() == round.get().length() && !number.equals(round.get()))
                        .filter(number -> number.startsWith(round.get().replaceFirst("0+$", "")))
                        .isPresent();
    }

    boolean isGroup(Path folder) {
        return groups.contains(folder);
    }

    /** Whether a folder's number belongs to a group around it. Such a number is not a date. */
    boolean isMember(Path folder) {
        return members.contains(folder);
    }
}
