package workbench.problem;

/** A case that is yet to be stored. */
public record CaseText(String input, String output) {
    static final char NO_BREAK_SPACE = '\u00A0';

    /** A web page may spell a space as a no-break space, which no judge's data has. */
    public CaseText withPlainSpaces() {
        return new CaseText(input.replace(NO_BREAK_SPACE, ' '), output.replace(NO_BREAK_SPACE, ' '));
    }
}
