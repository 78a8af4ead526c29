package workbench.worker;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import workbench.compile.Bytecode;
import workbench.compile.Classes;

/**
 * Copies a solution's classes with each exit, and each use of {@code FileDescriptor.in} or {@code out}, sent to
 * {@link Hooks}. Nothing else can stop an exit: the security manager is gone from JDK 24 on.
 */
final class HookInserter extends MethodVisitor {
    private static final String HOOKS = Type.getInternalName(Hooks.class);
    private static final String STREAM = "java/io/FileOutputStream";

    /** Tells {@code new FileOutputStream(...)} from a subclass's {@code super(...)}, which leaves nothing to replace. */
    private boolean isMakingStream;

    private HookInserter(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static Classes apply(Classes classes) {
        return Bytecode.rewrite(classes, next -> new ClassVisitor(Opcodes.ASM9, next) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String type, String signature, String[] exceptions) {
                return new HookInserter(super.visitMethod(access, name, type, signature, exceptions));
            }
        });
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        isMakingStream |= opcode == Opcodes.NEW && type.equals(STREAM);
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        if (owner.equals("java/lang/System") && name.equals("exit")) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "exit", "(I)V", false);
        } else if (owner.equals("java/lang/Runtime") && (name.equals("exit") || name.equals("halt"))) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "exit", "(Ljava/lang/Runtime;I)V", false);
        } else {
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
        if (owner.equals(STREAM) && name.equals("getFD")) {
            // A stand-in's descriptor does not lead to the buffer, so it counts as one that was not redirected.
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "out", "()Ljava/io/FileDescriptor;", false);
            super.visitInsn(Opcodes.POP);
        } else if (isMakingStream && owner.equals(STREAM) && name.equals("<init>")) {
            isMakingStream = false;
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "redirect", "(L" + STREAM + ";)L" + STREAM + ";", false);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        if (owner.equals("java/io/FileDescriptor") && (name.equals("in") || name.equals("out"))) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, "()" + type, false);
        } else {
            super.visitFieldInsn(opcode, owner, name, type);
        }
    }
}
