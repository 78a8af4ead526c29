package workbench.judge;

import com.sun.source.tree.ExpressionTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbench.bundle.Bundler;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.SourceFile;
import workbench.problem.Problem;
import workbench.problem.TextFiles;
import workbench.process.Program;
import workbench.process.Scratch;

/** One file, compiled as the judge would. */
public record Submission(Path classes, String mainClass) {
    private static final int JUDGE_RELEASE = 11;

    /** Compiles someone's own {@code source} for a problem, or else the problem's bundle. */
    public static Submission of(Problem problem, Optional<Path> source, Scratch scratch)
            throws IOException, CompileException {
        SourceFile file = source.isPresent()
                ? SourceFile.submitted(source.get(), TextFiles.read(source.get()))
                : SourceFile.submitted(problem.source("Main"), Bundler.bundle(problem));
        return compile(file, Math.max(JUDGE_RELEASE, problem.settings().release()), scratch);
    }

    /** The file may have a package line, which the judge would not allow. */
    public static Submission compile(SourceFile file, int release, Scratch scratch)
            throws IOException, CompileException {
        Bundler.checkSize(file.path(), file.text());
        Path classes = scratch.newFolder();
        try (Compilation compilation = new Compilation(file, List.of(), release)) {
            compilation.generate(classes);
            ExpressionTree folder = compilation.units().get(0).getPackageName();
            String mainClass = folder == null ? "Main" : folder + ".Main";
            if (!Files.exists(classes.resolve(mainClass.replace('.', '/') + ".class"))) {
                throw new CompileException(new CompileException.Place(file.path(), 0), "there is no class Main");
            }
            return new Submission(classes, mainClass);
        }
    }

    public Program program() {
        return Program.judged(classes, mainClass);
    }
}
