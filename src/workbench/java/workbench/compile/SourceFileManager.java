package workbench.compile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Serves each file on the source path as a {@link SourceFile}, and keeps the class files in memory. */
final class SourceFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<JavaFileObject, String> binaryNames = new HashMap<>();
    private final Map<String, byte[]> written = new HashMap<>();
    private final Compilation.Helpers helpers;

    SourceFileManager(StandardJavaFileManager files, Compilation.Helpers helpers) {
        super(files);
        this.helpers = helpers;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> sources = new ArrayList<>();
        // Of two files for one class, javac takes the first.
        helpers.inPackage(packageName).forEach((className, file) -> {
            binaryNames.put(file, packageName.isEmpty() ? className : packageName + "." + className);
            sources.add(file);
        });
        for (JavaFileObject file : super.list(location, packageName, Set.of(JavaFileObject.Kind.SOURCE), recurse)) {
            SourceFile source = SourceFile.of(fileManager.asPath(file));
            binaryNames.put(source, super.inferBinaryName(location, file));
            sources.add(source);
        }
        return sources;
    }

    Classes classes() {
        return new Classes(Map.copyOf(written));
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        written.put(className, toByteArray());
                    }
                };
            }
        };
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof SourceFile ? binaryNames.get(file) : super.inferBinaryName(location, file);
    }
}
