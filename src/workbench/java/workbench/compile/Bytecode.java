package workbench.compile;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;

/** Edits compiled code. */
public final class Bytecode {
    private Bytecode() {}

    /** A copy in which each class has passed through the visitor that {@code editor} puts before a writer. */
    public static Classes rewrite(Classes classes, UnaryOperator<ClassVisitor> editor) {
        Map<String, byte[]> rewritten = new HashMap<>();
        classes.byName().forEach((className, code) -> {
            ClassReader reader = new ClassReader(code);
            // The constants keep their numbers, so that a method with a huge table does not grow past its limit.
            ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
            reader.accept(editor.apply(writer), 0);
            rewritten.put(className, writer.toByteArray());
        });
        return new Classes(rewritten);
    }
}
