package workbench.compile;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Edits compiled code. */
public final class Bytecode {
    private Bytecode() {}

    /** A copy in which each method has passed through the visitor that {@code editor} gives for the method's name. */
    public static Classes rewrite(Classes classes, BiFunction<String, MethodVisitor, MethodVisitor> editor) {
        Map<String, byte[]> rewritten = new HashMap<>();
        classes.byName().forEach((className, code) -> {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            ClassVisitor eachMethod = new ClassVisitor(Opcodes.ASM9, writer) {
                @Override
                public MethodVisitor visitMethod(
                        int access, String name, String type, String signature, String[] exceptions) {
                    return editor.apply(name, super.visitMethod(access, name, type, signature, exceptions));
                }
            };
            new ClassReader(code).accept(eachMethod, 0);
            rewritten.put(className, writer.toByteArray());
        });
        return new Classes(rewritten);
    }
}
