package workbench.judge;

/** Whether a judging has earned the advice to submit. This is decided here alone, from what was checked. */
public enum Approval {
    SUBMIT,
    /** All is checked, but the file to submit does not hold that code. Another command may have replaced the file. */
    FILE_DIFFERS,
    /** All is checked, but the file to submit could not be written. The user has been told why. */
    FILE_NOT_WRITTEN,
    /** All is checked, but the file was compiled for a Java that the judge does not have. */
    TOO_NEW,
    /** The cases that ran have passed, but a case or the search was left out, or the code was not the Main's. */
    PASSED_IN_PART,
    FAILED,
    NO_VERDICT;

    public static Approval of(Submission submission, Judge.Summary summary, boolean ranAll, SubmitFile file) {
        if (!summary.errors().isEmpty() || summary.verdict() == Verdict.UNCHECKED) {
            return NO_VERDICT;
        } else if (summary.verdict() != Verdict.AC) {
            return FAILED;
        } else if (!ranAll || !submission.solution().isMain()) {
            return PASSED_IN_PART;
        } else if (submission.solution().release()
                > submission.problem().settings().site().form.newestRelease()) {
            return TOO_NEW;
        } else if (file.hasFailed()) {
            return FILE_NOT_WRITTEN;
        }
        return file.holds(submission.bundle()) ? SUBMIT : FILE_DIFFERS;
    }
}
