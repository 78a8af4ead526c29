package workbench.compile;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Java files around someone's file. Each method returns the files of one package, by class name. */
public record Surroundings(Path file, String ownPackage, Charset charset) {
    /** The files beside the file count as its package, whatever their folder is called. */
    Map<String, SourceFile> inAnyPackage(String packageName) {
        return packageName.equals(ownPackage) ? javaFiles(file.getParent()) : inOtherPackage(packageName);
    }

    /** If the file's folders spell its package, the folder above them is the source root. */
    public Map<String, SourceFile> inOtherPackage(String packageName) {
        String folder = file.normalize().getParent() + File.separator;
        String ownFolders = ownPackage.isEmpty() ? "" : ownPackage.replace('.', File.separatorChar) + File.separator;
        if (packageName.isEmpty() || packageName.equals(ownPackage) || !folder.endsWith(File.separator + ownFolders)) {
            return Map.of();
        }
        String root = folder.substring(0, folder.length() - ownFolders.length());
        return javaFiles(Path.of(root, packageName.replace('.', '/')));
    }

    private Map<String, SourceFile> javaFiles(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .filter(other -> other.getName().endsWith(".java")
                        && other.isFile()
                        && !other.toPath().equals(file))
                .collect(Collectors.toMap(
                        other -> other.getName().replaceFirst("\\.java$", ""),
                        other -> SourceFile.of(other.toPath(), charset)));
    }
}
