package workbench.scaffold;

import workbench.ToolException;

/** A path does not tell its Baekjoon problem for sure. The message says why. */
final class Doubt extends ToolException {
    private static final long serialVersionUID = 1L;

    /** The ID for the command that adopts the file by hand. */
    final String likelyId;

    Doubt(String reason, String likelyId) {
        super(reason);
        this.likelyId = likelyId;
    }
}
