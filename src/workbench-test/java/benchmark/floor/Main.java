package benchmark.floor;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads standard input to its end and solves nothing: the least that any solution costs. */
public class Main {
    public static void main(String[] args) throws IOException {
        InputStream in = new FileInputStream(FileDescriptor.in);
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
            total += count;
        }
        System.out.println(total);
    }
}
