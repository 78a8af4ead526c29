package workbench.problem;

/** A case that is yet to be stored. */
public record CaseText(String input, String output) {}
