package workbench.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * Loads the JDK, a few shared classes and a folder of class files. The jar's own copies of the problems stay unseen.
 */
public final class FolderLoader extends ClassLoader {
    private final Path folder;
    private final Set<Class<?>> shared;

    /** The classes nested in a {@code shared} one are shared too. */
    public FolderLoader(Path folder, Set<Class<?>> shared) {
        super(getPlatformClassLoader());
        this.folder = folder;
        this.shared = shared;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (Class<?> host : shared) {
            for (Class<?> member : host.getNestMembers()) {
                if (member.getName().equals(name)) {
                    return member;
                }
            }
        }
        try {
            byte[] code = Files.readAllBytes(Classes.file(folder, name));
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
