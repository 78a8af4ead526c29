package workbench.process;

/** Starts the threads that read pipes. They must never keep the workbench from ending. */
final class Background {
    private Background() {}

    static Thread start(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
