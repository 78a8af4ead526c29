package workbench.problem;

/** The keys of {@code problem.properties}, in the order in which they are written. */
public enum Key {
    TITLE("title"),
    LINK("link"),
    JUDGE("judge"),
    IO("io"),
    TIME_LIMIT_SECONDS("timeLimitSeconds"),
    MEMORY_LIMIT_MB("memoryLimitMb"),
    EXTRA_TIME("extraTime"),
    EXTRA_MEMORY("extraMemory"),
    IGNORE_CASE("ignoreCase"),
    TOLERANCE("tolerance"),
    RELEASE("release"),
    SOLVED("solved"),
    MAIN_CHECKSUM("mainChecksum");

    private final String spelling;

    Key(String spelling) {
        this.spelling = spelling;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
