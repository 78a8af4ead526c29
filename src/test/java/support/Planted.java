package support;

import java.nio.file.Path;

/** The wrong solutions in the {@code planted} packages. */
public enum Planted {
    LAST_CELL(1780, "lastcell"),
    FLOAT_SUM(1074, "floatsum"),
    BYTE_SUM(1074, "bytesum"),
    BOUNDING_BOX(2967, "boundingbox"),
    ERASING(2967, "erasing"),
    ONE_SQUARE(2967, "onesquare");

    public final int id;
    public final String folder;

    Planted(int id, String folder) {
        this.id = id;
        this.folder = folder;
    }

    public Path source() {
        return Checkout.REPOSITORY.root().resolve("src/test/java/planted/" + folder + "/Main.java");
    }
}
