package workbench.cli;

import picocli.CommandLine.Help.Ansi;
import workbench.compile.CompileException;
import workbench.judge.Verdict;
import workbench.problem.Problem;

/** Verdicts as the commands print them. */
final class Verdicts {
    private Verdicts() {}

    /** In colour on a terminal. */
    static String paint(Verdict verdict) {
        return Ansi.AUTO.string("@|bold," + (verdict == Verdict.AC ? "green " : "red ") + verdict + "|@");
    }

    static String compileError(Problem problem, CompileException error) {
        return problem.id() + ": " + paint(Verdict.CE) + ", "
                + error.describe(problem.repository()).replace("\n", System.lineSeparator() + "  ");
    }
}
