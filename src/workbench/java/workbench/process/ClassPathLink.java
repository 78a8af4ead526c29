package workbench.process;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An empty jar that stands for code in another place. On Windows, {@code java} reads its arguments in the system's code
 * page, which may lack the letters of that place's path. A jar's manifest can hold any letters.
 */
public final class ClassPathLink {
    private ClassPathLink() {}

    /** Takes folders of classes, and jars. */
    public static Path to(List<Path> code, Scratch scratch) throws IOException {
        // Path.toUri would put a network folder's server where a class loader does not look for it.
        String addresses =
                code.stream().map(path -> path.toFile().toURI().toString()).collect(Collectors.joining(" "));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, addresses);
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        new JarOutputStream(jar, manifest).close();
        Path link = scratch.newFolder().resolve("link.jar");
        scratch.write(link, jar.toByteArray());
        return link;
    }

    /** The builder's command. If its class path would lose letters, a link takes the place of that class path. */
    static List<String> withReadableClassPath(ProcessBuilder builder, Scratch scratch) throws IOException {
        List<String> command = new ArrayList<>(builder.command());
        int at = command.indexOf("-cp") + 1;
        if (!Program.canBeArgument(command.get(at))) {
            Path folder = (builder.directory() == null
                            ? Path.of("")
                            : builder.directory().toPath())
                    .toAbsolutePath();
            List<Path> code = Stream.of(command.get(at).split(File.pathSeparator))
                    .map(Path::of)
                    .toList();
            command.set(at, folder.relativize(to(code, scratch.annexIn(folder))).toString());
        }
        return command;
    }
}
