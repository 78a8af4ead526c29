package workbench.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import workbench.process.Scratch;

/** Compiled code, by the binary name of each class. */
public record Classes(Map<String, byte[]> byName) {
    /** Returns a new folder that serves as a class path. */
    public Path writeTo(Scratch scratch) throws IOException {
        Path folder = scratch.newFolder();
        for (Map.Entry<String, byte[]> code : byName.entrySet()) {
            scratch.write(file(folder, code.getKey()), code.getValue());
        }
        return folder;
    }

    static Path file(Path folder, String className) {
        return folder.resolve(className.replace('.', '/') + ".class");
    }
}
