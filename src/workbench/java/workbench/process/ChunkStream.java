package workbench.process;

import java.io.OutputStream;

/** A stream that takes many bytes at a time, and never throws. */
public abstract class ChunkStream extends OutputStream {
    @Override
    public abstract void write(byte[] bytes, int offset, int length);

    @Override
    public final void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }
}
