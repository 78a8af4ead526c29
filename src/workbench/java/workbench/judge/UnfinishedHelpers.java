package workbench.judge;

import java.io.IOException;
import java.util.Optional;
import workbench.ToolException;
import workbench.judge.Result.Case;

/** Tells whether a half-written generator, brute force or checker may be the cause of a failure on a generated input. */
public record UnfinishedHelpers(Referee referee) {
    /** Throws an error that names the helper, if there is one. */
    public void ruleOut(Result failure) throws IOException, InterruptedException {
        Optional<ToolException> mistake = referee.mistakeOfBruteForce();
        if (mistake.isPresent()) {
            throw mistake.get();
        }
        ruleOutChecker(failure);
        ruleOutSilentBruteForce(failure);
        ruleOutGenerator(failure.test());
        ruleOutStub(failure);
    }

    private void ruleOutChecker(Result failure) throws IOException {
        Outcome outcome = failure.outcome();
        if (outcome.checkerFault().isPresent()) {
            throw new ToolException(outcome.checkerFault().get().getMessage() + "; " + outcome.reason());
        } else if (outcome.verdict() == Verdict.WA
                && !referee.answers.hasBruteForce()
                && !referee.failsAgainstItself(failure)) {
            throw new ToolException(
                    referee.answers.shownPath() + ": the checker reads 'expected', but there is no brute force");
        }
    }

    /** Without it, nothing shows that the input is legal, or that a trace is harmless. */
    private void ruleOutSilentBruteForce(Result failure) throws IOException, InterruptedException {
        if (failure.outcome().verdict() != Verdict.WA
                && failure.test().expected().isEmpty()
                && !referee.bruteForce.isWritten()) {
            throw againstBruteForce("seems to be unfinished", failure);
        }
    }

    private void ruleOutGenerator(Case test) throws IOException, InterruptedException {
        if (test.input().isBlank() && !referee.bruteForce.spareCases.hasInputWithText()) {
            throw new ToolException("the generator prints only white space");
        }
    }

    private void ruleOutStub(Result failure) throws IOException, InterruptedException {
        if (referee.isDifference(failure)) {
            Optional<String> sign =
                    referee.bruteForce.signOfAStub(failure.test().expected().orElseThrow());
            if (sign.isPresent()) {
                throw againstBruteForce(sign.get(), failure);
            }
        }
    }

    private ToolException againstBruteForce(String sign, Result failure) {
        return new ToolException(referee.answers.shownPath() + ": the brute force " + sign + ", so "
                + failure.outcome().verdict() + " on a generated input does not count");
    }
}
