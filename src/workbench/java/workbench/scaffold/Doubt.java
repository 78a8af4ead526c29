package workbench.scaffold;

/** A path does not tell its Baekjoon problem for sure. The message says why. */
final class Doubt extends Exception {
    private static final long serialVersionUID = 1L;

    /** The ID for the command that adopts the file by hand. */
    final String likelyId;

    Doubt(String reason) {
        this(reason, "ID");
    }

    Doubt(String reason, String likelyId) {
        super(reason);
        this.likelyId = likelyId;
    }
}
