package workbench.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The top-level classes in a problem's source folder. Maven compiles all of its files together, but the workbench
 * compiles only the files that one program needs.
 *
 * @param files for each class's full name, the files that declare it
 */
public record TopLevelClasses(Problem problem, Map<String, List<Path>> files) {
    public static TopLevelClasses of(Problem problem) throws IOException {
        Map<String, List<Path>> files = new LinkedHashMap<>();
        for (Path file : FileTree.readableFilesBelow(problem.sourceFolder())) {
            if (file.toString().endsWith(".java") && Files.isReadable(file)) {
                for (String name : SourceText.topLevelClasses(SourceText.read(file))) {
                    files.computeIfAbsent(name, unused -> new ArrayList<>()).add(file);
                }
            }
        }
        return new TopLevelClasses(problem, files);
    }

    /** A line for each class that two files declare. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        files.forEach((name, all) -> {
            if (all.size() > 1) {
                warnings.add("warning: "
                        + String.join(
                                " and ",
                                all.stream().map(problem.repository()::show).toList())
                        + " each declare the class " + name + ", so Maven will stop for the whole repository;"
                        + " nest one copy as a static class in the class that uses it, or rename it");
            }
        });
        return warnings;
    }

    /** By simple name, the classes of the problem's package that javac cannot find by the name of their file. */
    public Map<String, Path> inFilesOfOtherNames() {
        Map<String, Path> found = new LinkedHashMap<>();
        files.forEach((name, all) -> {
            String simpleName = name.substring(name.lastIndexOf('.') + 1);
            if (name.equals(problem.name() + "." + simpleName) && !all.contains(problem.source(simpleName))) {
                found.put(simpleName, all.get(0));
            }
        });
        return found;
    }
}
