package workbench.stress;

import workbench.spec.ChoicePlan;
import workbench.spec.Draft;

/** Makes an input from some given choices, and a plan for the rest. */
public interface Generator {
    Draft generate(long[] prefix, ChoicePlan rest);
}
