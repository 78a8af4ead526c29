package workbench.listen;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import workbench.ToolException;
import workbench.problem.Repository;

/** The server on the loopback addresses that Competitive Companion posts problems to. */
public final class Listener implements Closeable {
    static final int MAX_BODY_BYTES = 8 << 20;

    private final Inbox inbox;
    private final Consumer<Receipt> onStored;
    private final Consumer<Exception> onError;
    private final List<HttpServer> servers = new ArrayList<>();
    /** A thread for each connection, so that a stalled one blocks no other. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public Listener(Repository repository, int port, Consumer<Receipt> onStored, Consumer<Exception> onError)
            throws IOException {
        inbox = new Inbox(repository);
        this.onStored = onStored;
        this.onError = onError;
        // In seconds. It frees the thread of a stalled connection.
        System.setProperty("sun.net.httpserver.maxReqTime", "60");
        try {
            // A browser may use either address for localhost.
            for (String loopback : List.of("127.0.0.1", "::1")) {
                InetAddress address = InetAddress.getByName(loopback);
                if (exists(address)) {
                    serve(new InetSocketAddress(
                            address, servers.isEmpty() ? port : address().getPort()));
                }
            }
        } catch (BindException e) {
            close();
            throw new ToolException(
                    "cannot listen on port " + port + ": " + e.getMessage() + "; choose another with --port", e);
        }
        if (servers.isEmpty()) {
            throw new ToolException("this machine has no loopback address to listen on");
        }
    }

    /** It asks for any free port, so that a port in use is not taken for a missing address. */
    private static boolean exists(InetAddress address) {
        try {
            new ServerSocket(0, 1, address).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private void serve(InetSocketAddress address) throws IOException {
        HttpServer server = HttpServer.create(address, 0);
        servers.add(server);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    public InetSocketAddress address() {
        return servers.get(0).getAddress();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(receive(exchange), -1);
        }
    }

    /** Returns the HTTP status. */
    private int receive(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getRequestHeaders();
        // A page can send JSON only after asking with OPTIONS, and cannot hide or choose its Origin.
        if (!headers.getOrDefault("Origin", List.of()).stream()
                .allMatch(origin -> origin.matches("(?i)[a-z-]+-extension://.*"))) {
            return refuse(HttpURLConnection.HTTP_FORBIDDEN, "a request from a web page");
        }
        if (!exchange.getRequestMethod().equals("POST")) {
            return refuse(HttpURLConnection.HTTP_BAD_METHOD, "a request that is not a POST");
        }
        if (!String.valueOf(headers.getFirst("Content-Type")).matches("(?i)\\s*application/json\\s*(;.*)?")) {
            return refuse(HttpURLConnection.HTTP_UNSUPPORTED_TYPE, "a request whose content type is not JSON");
        }
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            return refuse(HttpURLConnection.HTTP_ENTITY_TOO_LARGE, "a body of over " + (MAX_BODY_BYTES >> 20) + " MB");
        }
        try {
            CharSequence json = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(body));
            return store(Parcel.parse(json.toString()));
        } catch (ToolException e) {
            return refuse(HttpURLConnection.HTTP_BAD_REQUEST, "a body that is not a problem: " + e.getMessage());
        } catch (CharacterCodingException e) {
            return refuse(HttpURLConnection.HTTP_BAD_REQUEST, "a body that is not UTF-8");
        }
    }

    private int refuse(int status, String what) {
        onError.accept(new ToolException("refused " + what));
        return status;
    }

    private int store(Parcel parcel) {
        try {
            onStored.accept(inbox.store(parcel));
            return HttpURLConnection.HTTP_OK;
        } catch (IOException | RuntimeException e) {
            onError.accept(e);
            return HttpURLConnection.HTTP_INTERNAL_ERROR;
        }
    }

    @Override
    public void close() {
        servers.forEach(server -> server.stop(0));
        threads.shutdownNow();
    }
}
