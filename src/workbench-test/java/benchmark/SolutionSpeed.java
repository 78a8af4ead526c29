package benchmark;

import benchmark.Race.Racer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kit.ProblemSpec;
import support.Checkout;
import workbench.bundle.Bundler;
import workbench.compile.Classes;
import workbench.compile.CompileException;
import workbench.compile.Solution;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.process.Program;
import workbench.process.Scratch;

/** The solutions against the floor and, for 1780, against two common solutions. */
record SolutionSpeed(Benchmark options) {
    /** Slow runs take part in one round of this many. */
    private static final int SLOW_EVERY = 5;

    void print() throws Exception {
        boolean withOld = options.oldClasses.isPresent();
        System.out.println(
                "| Input | Floor ms | Solution ms | x floor | MB over floor | Speed-up over byte-buffer | over string-tokenizer |"
                        + (withOld ? " over the old build |" : ""));
        System.out.println("|---" + "|--:".repeat(withOld ? 7 : 6) + "|");
        for (Workload workload : Workload.all()) {
            try (Scratch scratch = Scratch.create()) {
                race(workload, scratch);
            }
        }
    }

    private void race(Workload workload, Scratch scratch) throws Exception {
        ProblemSpec spec = Checkout.spec(workload.id());
        String input = workload.input().get();
        String expected = spec.bruteForce(input);
        Race race = new Race(input);
        // The floor prints how many bytes it read.
        Racer floor = race.add(program("benchmark.floor.Main", scratch), String.valueOf(input.length()));
        Racer ours = race.add(
                program("p" + workload.id() + "." + workload.className(), scratch), expected, spec.checker(), 1);
        List<Optional<Racer>> rivals = new ArrayList<>(List.of(Optional.empty(), Optional.empty()));
        if (workload.id() == 1780) {
            rivals.set(0, Optional.of(race.add(program("benchmark.bytebuffer.Main", scratch), expected)));
            rivals.set(
                    1,
                    Optional.of(race.add(
                            program("benchmark.stringtokenizer.Main", scratch),
                            expected,
                            Optional.empty(),
                            SLOW_EVERY)));
        }
        options.oldClasses.ifPresent(folder -> {
            Program old = new Program(
                    options.java, List.of(), folder.toAbsolutePath().toString(), "p" + workload.id() + ".Main");
            rivals.add(Optional.of(race.add(old, expected, spec.checker(), 1)));
        });
        race.run(Math.max(1, workload.heavy() ? options.rounds / SLOW_EVERY : options.rounds));
        Benchmark.row(
                "| %d %s | %.0f | %.0f | %.2f | %.1f |%s",
                workload.id(),
                workload.name(),
                floor.millis(),
                ours.millis(),
                ours.millis() / floor.millis(),
                ours.megabytes() - floor.megabytes(),
                rivals.stream()
                        .map(rival -> Race.ratioCell(rival.map(theirs -> theirs.millis() / ours.millis())))
                        .collect(Collectors.joining()));
    }

    private Program program(String mainClass, Scratch scratch) throws IOException, CompileException {
        if (options.bundleRelease.isEmpty()) {
            return options.program(mainClass);
        }
        String tree = mainClass.startsWith("benchmark.") ? "src/workbench-test/java/" : "src/main/java/";
        SourceFile file =
                SourceFile.of(Checkout.REPOSITORY.root().resolve(tree + mainClass.replace('.', '/') + ".java"));
        Problem problem = Checkout.problem(1780);
        Classes bundle = Bundler.bundle(new Solution(problem, file, options.bundleRelease.get(), false))
                .classes();
        return new Program(
                options.java,
                problem.settings().flags(),
                bundle.writeTo(scratch).toString(),
                "Main");
    }
}
