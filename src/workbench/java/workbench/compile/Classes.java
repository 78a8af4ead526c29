package workbench.compile;

import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import workbench.process.Scratch;

/** Compiled code, by the binary name of each class. */
public record Classes(Map<String, byte[]> byName) implements Serializable {
    /** Returns a new folder that serves as a class path. */
    public Path writeTo(Scratch scratch) throws IOException {
        Path folder = scratch.newFolder();
        for (Map.Entry<String, byte[]> code : byName.entrySet()) {
            scratch.write(folder.resolve(code.getKey().replace('.', '/') + ".class"), code.getValue());
        }
        return folder;
    }

    /** Whether some class has this ASCII text, as it has the name of each method that it calls. */
    public boolean mentions(String name) {
        return byName.values().stream().anyMatch(code -> new String(code, StandardCharsets.ISO_8859_1).contains(name));
    }

    /** A new loader of the JDK, the {@code shared} classes and this code. It never sees the jar's own solutions. */
    public ClassLoader newLoader(Set<Class<?>> shared) {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                for (Class<?> type : shared) {
                    if (name.equals(type.getName()) || name.startsWith(type.getName() + "$")) {
                        return type.getClassLoader().loadClass(name);
                    }
                }
                byte[] code = byName.get(name);
                return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
            }
        };
    }
}
