package workbench.scaffold;

import java.nio.file.Path;
import workbench.problem.SourceText;

/** How likely a file is the solution, among the files of one problem. The most likely comes first. */
enum Rank {
    MAIN,
    OTHER,
    EMPTY_MAIN,
    TOOL;

    static Rank of(Path file) {
        return switch (file.getFileName().toString()) {
            case "Main.java" -> SourceText.hasCodeInMain(file) ? MAIN : EMPTY_MAIN;
            case "Brute.java", "Gen.java" -> TOOL;
            default -> OTHER;
        };
    }
}
