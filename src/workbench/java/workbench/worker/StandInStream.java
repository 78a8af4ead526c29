package workbench.worker;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.channels.FileChannel;
import workbench.process.OutputBuffer;

/**
 * What a program in a worker gets for {@code new FileOutputStream(FileDescriptor.out)}. It only claims to be a file,
 * and the JDK believes that claim, so the workbench itself must never write to it.
 */
final class StandInStream extends FileOutputStream {
    private final OutputBuffer output;
    private final Runnable onDeadEnd;

    StandInStream(OutputBuffer output, Runnable onDeadEnd) {
        super(new FileDescriptor());
        this.output = output;
        this.onDeadEnd = onDeadEnd;
    }

    @Override
    public void write(int b) {
        output.write(b);
    }

    @Override
    public void write(byte[] bytes) {
        output.write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        output.write(bytes, offset, length);
    }

    @Override
    public void close() {
        output.close();
    }

    /** A channel does not lead to the buffer. From JDK 21 on, {@code System.in.transferTo} asks for one too. */
    @Override
    public FileChannel getChannel() {
        onDeadEnd.run();
        return super.getChannel();
    }
}
