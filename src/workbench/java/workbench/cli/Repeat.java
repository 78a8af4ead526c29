package workbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import workbench.judge.Result;
import workbench.stress.Stress;

/** The {@code stress} command that leads to a failure again. The three files are those that flags have named. */
record Repeat(Target target, Optional<Path> source, Optional<Path> bruteForce, Optional<Path> generator) {
    /** In {@code stress}, the path of {@code Brute.java} means the problem, so that file needs {@code --source}. */
    static Repeat ofJudging(Target target, Optional<Path> source) {
        Target stressed = target.withoutBruteForce();
        Optional<Path> file = stressed.equals(target) ? source : source.or(target::otherMain);
        return new Repeat(stressed, file, Optional.empty(), Optional.empty());
    }

    List<String> withSeed(long seed, long cases) {
        List<String> args = start();
        args.addAll(List.of("--seed", String.valueOf(seed), "--cases", String.valueOf(cases)));
        return args;
    }

    /** The file is named after its contents, so that no later failure replaces it. */
    List<String> withInputOf(Result.Case test) throws IOException {
        String name = "repeat-" + Long.toUnsignedString(Stress.fingerprint(test.input()), 36);
        Path file = target.problem().writeFailure(name, ".in", test.input());
        List<String> args = start();
        args.addAll(List.of("--input", Shell.path(Workbench.showFromHere(file))));
        // An empty answer counts only if the brute force prints something for another input.
        generator
                .filter(unused -> test.expected().filter(String::isBlank).isPresent())
                .ifPresent(own -> args.addAll(List.of("--gen", Shell.path(own))));
        return args;
    }

    private List<String> start() {
        List<String> args = new ArrayList<>(List.of("stress", target.word()));
        source.ifPresent(own -> args.addAll(List.of("--source", Shell.path(own))));
        bruteForce.ifPresent(own -> args.addAll(List.of("--brute", Shell.path(own))));
        return args;
    }
}
