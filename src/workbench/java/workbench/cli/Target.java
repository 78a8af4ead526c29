package workbench.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import workbench.ToolException;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.problem.ProblemId;
import workbench.problem.Repository;
import workbench.problem.SourceText;

/**
 * What an ID or a path on the command line stands for.
 *
 * @param otherMain a solution in the problem's folder that is not its Main
 */
record Target(Problem problem, Optional<Path> otherMain) {
    /** An ID wins over a path, because a case's file may have a name that looks like an ID. */
    static Target of(String typed, Workbench workbench) {
        Optional<ProblemId> id = ProblemId.parse(typed);
        boolean isPath = new File(typed).exists();
        if (id.isPresent() && (!isPath || new Problem(workbench.repository(), id.get()).exists())) {
            return new Target(workbench.repository().problem(typed), Optional.empty());
        } else if (!isPath) {
            throw new ToolException("'" + typed + "' is not a problem ID, a file or a folder");
        }
        Path path = Path.of(typed).toAbsolutePath().normalize();
        Problem problem = Repository.problemHolding(path)
                .orElseThrow(
                        () -> new ToolException(path + " is not in a problem's folder; use --source for such a file"));
        boolean isOtherMain = path.startsWith(problem.sourceFolder())
                && Files.isRegularFile(path)
                && path.toString().endsWith(".java")
                && Stream.of("Main", "Spec", "Figure", "Gen")
                        .map(problem::source)
                        .noneMatch(path::equals)
                && SourceText.mayHaveMain(path);
        return new Target(problem, Optional.of(path).filter(unused -> isOtherMain));
    }

    /** For {@code stress}, in which the brute force is a tool and not the solution. */
    Target withoutBruteForce() {
        return new Target(problem, otherMain.filter(path -> !path.equals(problem.source("Brute"))));
    }

    /** The file of {@code --source} wins. */
    Solution solution(Optional<Path> source) {
        if (source.isPresent() || otherMain.isEmpty()) {
            return Solution.of(problem, source);
        }
        int release = problem.settings().release();
        return new Solution(problem, SourceFile.of(otherMain.get()), release, false);
    }

    /** Whether {@link #solution} is the problem's Main. This reads no file, so it cannot fail. */
    boolean isMain(Optional<Path> source) {
        return source.isEmpty() && otherMain.isEmpty();
    }

    /** The ID or the path that stands for this target in a printed command. */
    String word() {
        return otherMain
                .map(Workbench::showFromHere)
                .map(Shell::path)
                .orElse(problem.id().text());
    }
}
