package workbench.process;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A process and all that it starts. Closing kills them all. */
final class ProcessTree implements Closeable {
    /** Children inherit this variable, so Linux can find them even after their parent has gone. */
    private static final String MARK = "WORKBENCH_RUN";

    private static final int MAX_KILL_ROUNDS = 100;

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();
    private final Process root;

    ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().put(MARK, mark);
        root = builder.start();
    }

    Process root() {
        return root;
    }

    /** Notes the children of this moment, for the systems that cannot find an orphan later. */
    void noteChildren() {
        seen.addAll(ProcessProbe.descendants(root));
    }

    @Override
    public void close() {
        noteChildren();
        // Killing through the handle leaves the pipes open, so that their readers can finish.
        root.toHandle().destroyForcibly();
        root.onExit().join();
        seen.forEach(ProcessHandle::destroyForcibly);
        // A child may start another while it is being killed.
        for (int round = 0; round < MAX_KILL_ROUNDS; round++) {
            List<ProcessHandle> marked = ProcessProbe.withVariable(MARK, mark);
            if (marked.isEmpty()) {
                break;
            }
            marked.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
