package workbench.spec;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import workbench.compile.Classes;

/**
 * Which methods of a Spec have been written. One that never returns, and itself throws
 * {@link UnsupportedOperationException} as the template's do, has not. That is read from the code: running it could not
 * tell such a method from one that fails.
 */
final class WrittenMethods {
    static final String GENERATE = "generate(Lkit/Choices;)";
    static final String BRUTE_FORCE = "bruteForce(Ljava/lang/String;)";
    static final String FIXED_CASES = "fixedCases()";
    static final String CHECKER = "checker()";

    private static final String UNSUPPORTED = Type.getInternalName(UnsupportedOperationException.class);

    /** A method that only {@code ProblemSpec} itself has is not in here. */
    private final Map<String, Boolean> written = new HashMap<>();

    WrittenMethods(Classes classes, String className) {
        read(classes, className);
    }

    boolean has(String method) {
        return written.getOrDefault(method, false);
    }

    /** A class comes before its parents, whose methods it may override. */
    private void read(Classes classes, String className) {
        byte[] code = classes.byName().get(className.replace('/', '.'));
        if (code == null || className.equals("kit/ProblemSpec")) {
            return;
        }
        ClassReader reader = new ClassReader(code);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String generic, String[] thrown) {
                        String method = name + type.substring(0, type.indexOf(')') + 1);
                        return (access & Opcodes.ACC_ABSTRACT) != 0 ? null : new Body(method);
                    }
                },
                0);
        read(classes, reader.getSuperName());
        for (String parent : reader.getInterfaces()) {
            read(classes, parent);
        }
    }

    private final class Body extends MethodVisitor {
        private final String method;
        private boolean returns;
        private boolean throwsUnsupported;

        Body(String method) {
            super(Opcodes.ASM9);
            this.method = method;
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            throwsUnsupported |= opcode == Opcodes.NEW && type.equals(UNSUPPORTED);
        }

        @Override
        public void visitInsn(int opcode) {
            returns |= opcode == Opcodes.ARETURN;
        }

        @Override
        public void visitEnd() {
            written.putIfAbsent(method, returns || !throwsUnsupported);
        }
    }
}
