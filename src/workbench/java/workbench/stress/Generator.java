package workbench.stress;

import workbench.companion.Dice;
import workbench.companion.Draft;

/** Makes an input from some given choices, and dice for the rest. */
interface Generator {
    Draft generate(long[] prefix, Dice rest);
}
