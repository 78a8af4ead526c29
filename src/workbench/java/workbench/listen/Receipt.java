package workbench.listen;

import workbench.problem.Problem;

/** A problem that arrived, and what was done with it. */
public record Receipt(Problem problem, String note) {}
