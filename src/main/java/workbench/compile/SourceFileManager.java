package workbench.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Serves each file on the source path as a {@link SourceFile}. */
final class SourceFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<JavaFileObject, String> binaryNames = new HashMap<>();

    SourceFileManager(StandardJavaFileManager files) {
        super(files);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> sources = new ArrayList<>();
        for (JavaFileObject file : super.list(location, packageName, Set.of(JavaFileObject.Kind.SOURCE), recurse)) {
            SourceFile source = SourceFile.of(fileManager.asPath(file));
            binaryNames.put(source, super.inferBinaryName(location, file));
            sources.add(source);
        }
        return sources;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof SourceFile ? binaryNames.get(file) : super.inferBinaryName(location, file);
    }
}
