package workbench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;

/** The workbench's own classes and resources. */
public final class OwnCode {
    /** The jar, or the folder of classes, that this code runs from. */
    public static final Path PLACE = Path.of(URI.create(
            OwnCode.class.getProtectionDomain().getCodeSource().getLocation().toString()));

    private OwnCode() {}

    /** Not with {@code getResourceAsStream}, which fails if a folder in the jar's path ends in "!". */
    public static byte[] read(String name) throws IOException {
        if (Files.isDirectory(PLACE)) {
            return Files.readAllBytes(PLACE.resolve(name));
        }
        try (ZipFile jar = new ZipFile(PLACE.toFile())) {
            return jar.getInputStream(jar.getEntry(name)).readAllBytes();
        }
    }
}
