package workbench.scaffold;

import java.nio.file.Path;

/** How likely a file is the solution, among the files of one problem. The most likely comes first. */
enum Rank {
    MAIN,
    OTHER,
    TOOL;

    static Rank of(Path file) {
        return switch (file.getFileName().toString()) {
            case "Main.java" -> MAIN;
            case "Brute.java", "Gen.java" -> TOOL;
            default -> OTHER;
        };
    }
}
