package workbench.compile;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import workbench.OwnCode;
import workbench.process.Witness;

/**
 * Makes a program start a {@link Witness}, and call it for a halt, a shutdown hook or a stack size. A static initializer
 * runs before all other code, and adds no frame to a stack trace, as a launcher would.
 */
final class WitnessInserter extends ClassVisitor {
    private static final String WITNESS = Type.getInternalName(Witness.class);
    private static final String INITIALIZER = "<clinit>";
    private static final String ADD_HOOK = "addShutdownHook";
    private static final String THREAD_WITH_STACK = "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;Ljava/lang/String;J";

    private final String mainClass;
    private boolean needsInitializer;

    private WitnessInserter(String mainClass, ClassVisitor next) {
        super(Opcodes.ASM9, next);
        this.mainClass = mainClass;
    }

    /** The result includes the witness's own class. */
    static Classes apply(Classes classes, String mainClass) throws IOException {
        Map<String, byte[]> all = new HashMap<>(Bytecode.rewrite(classes, next -> new WitnessInserter(mainClass, next))
                .byName());
        all.put(Witness.class.getName(), OwnCode.read(WITNESS + ".class"));
        return new Classes(all);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        needsInitializer = name.replace('/', '.').equals(mainClass);
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] exceptions) {
        needsInitializer &= !name.equals(INITIALIZER);
        return new InMethod(name.equals(INITIALIZER), super.visitMethod(access, name, type, signature, exceptions));
    }

    @Override
    public void visitEnd() {
        if (needsInitializer) {
            MethodVisitor empty = visitMethod(Opcodes.ACC_STATIC, INITIALIZER, "()V", null, null);
            empty.visitCode();
            empty.visitInsn(Opcodes.RETURN);
            empty.visitMaxs(0, 0);
            empty.visitEnd();
        }
        super.visitEnd();
    }

    private static final class InMethod extends MethodVisitor {
        private final boolean isInitializer;

        InMethod(boolean isInitializer, MethodVisitor next) {
            super(Opcodes.ASM9, next);
            this.isInitializer = isInitializer;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (isInitializer) {
                callWitness("start", "()V");
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            if (owner.equals("java/lang/Runtime") && name.equals("halt")) {
                callWitness("halt", "(Ljava/lang/Runtime;I)V");
                return;
            }
            if (owner.equals("java/lang/Runtime") && name.equals(ADD_HOOK)) {
                callWitness("expectHook", "()V");
            } else if (owner.equals("java/lang/Thread") && type.equals(THREAD_WITH_STACK + ")V")) {
                callWitness("stack", "(J)J");
            } else if (owner.equals("java/lang/Thread") && type.equals(THREAD_WITH_STACK + "Z)V")) {
                // The size lies under a last argument, so the two are swapped, and swapped back.
                super.visitInsn(Opcodes.DUP_X2);
                super.visitInsn(Opcodes.POP);
                callWitness("stack", "(J)J");
                super.visitInsn(Opcodes.DUP2_X1);
                super.visitInsn(Opcodes.POP2);
            }
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }

        /** A method reference is no call, so the hook is expected from the moment that the reference is made. */
        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
            if (Stream.of(arguments)
                    .anyMatch(argument -> argument instanceof Handle method
                            && method.getName().equals(ADD_HOOK))) {
                callWitness("expectHook", "()V");
            }
            super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
        }

        /** Reflection finds the method by its name. */
        @Override
        public void visitLdcInsn(Object constant) {
            if (ADD_HOOK.equals(constant)) {
                callWitness("expectHook", "()V");
            }
            super.visitLdcInsn(constant);
        }

        private void callWitness(String method, String type) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, WITNESS, method, type, false);
        }
    }
}
