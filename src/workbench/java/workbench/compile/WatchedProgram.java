package workbench.compile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import workbench.process.CrashWatch;
import workbench.process.Program;
import workbench.process.Scratch;

/**
 * A program with a {@link CrashWatch}, for runs whose standard error goes straight to the terminal. Reading that text
 * on its way would change its order with standard output.
 */
public record WatchedProgram(Program program, Path markFile) {
    public static WatchedProgram of(Executable executable, List<String> flags, Scratch scratch) throws IOException {
        Map<String, byte[]> classes = new HashMap<>(Bytecode.rewrite(executable.classes(), WatchedProgram::watchMain)
                .byName());
        try (InputStream code = CrashWatch.class.getResourceAsStream(CrashWatch.class.getSimpleName() + ".class")) {
            classes.put(CrashWatch.class.getName(), code.readAllBytes());
        }
        Path markFile = scratch.newFolder().resolve("crashed");
        Program program = new Executable(new Classes(classes), executable.mainClass()).program(flags, scratch);
        return new WatchedProgram(program.withFlags("-D" + CrashWatch.MARK_FILE + "=" + markFile), markFile);
    }

    /** Whether a thread has died of an exception. */
    public boolean hasCrashed() {
        return markFile.toFile().length() > 0;
    }

    private static MethodVisitor watchMain(String methodName, MethodVisitor next) {
        if (!methodName.equals("main")) {
            return next;
        }
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitCode() {
                super.visitCode();
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(CrashWatch.class), "install", "()V", false);
            }
        };
    }
}
