package workbench.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import workbench.ToolException;
import workbench.judge.Visible;
import workbench.listen.Listener;
import workbench.listen.Receipt;

@Command(name = "listen", description = "Creates each problem that the Competitive Companion browser extension sends.")
final class ListenCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65535;

    @ParentCommand
    private Workbench workbench;

    @Option(
            names = "--port",
            paramLabel = "P",
            description = "The port. By default 10043, which the extension already uses.")
    private int port = 10043;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > MAX_PORT) {
            throw new ToolException("--port must be from 0 to " + MAX_PORT);
        }
        Workbench.requireJdk();
        try (Listener listener = new Listener(workbench.repository(), port, this::print, workbench::fail)) {
            workbench.out.println("Listening on port " + listener.address().getPort()
                    + ". Click Competitive Companion on a problem or a contest; Ctrl-C ends this.");
            workbench.out.println("The extension cannot read Jungol. For a problem there, run new with its address.");
            Thread.currentThread().join();
            return Exit.SUCCESS;
        }
    }

    private void print(Receipt receipt) {
        workbench.out.println(receipt.problem().id() + ": "
                + Workbench.showFromHere(receipt.problem().source("Main")) + " (" + Visible.text(receipt.note()) + ")");
    }
}
