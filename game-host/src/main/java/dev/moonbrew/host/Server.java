package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a site on loopback, to pages that address it as loopback. */
public final class Server implements AutoCloseable {
    /** Answers one address itself, in place of the site. */
    public interface Handler {
        void handle(HttpExchange exchange) throws IOException;
    }

    private final HttpServer http;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Site site;
    private final Map<String, Handler> handlers;

    /** Starts serving. Port 0 takes any free port. */
    public Server(int port, Site site, Map<String, Handler> handlers) {
        this.site = site;
        this.handlers = handlers;
        // Without this, each small file waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), port), 0);
        } catch (BindException e) {
            throw new GameException("port " + port + " is taken or not allowed; choose another with --port", e);
        } catch (IOException e) {
            throw GameException.of("port " + port, e);
        }
        http.createContext("/", this::answer);
        http.setExecutor(threads);
        http.start();
    }

    /** The address of the top page, with its final slash. */
    public String url() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/";
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
            try {
                route(exchange);
            } catch (GameException e) {
                text(exchange, 500, String.valueOf(e.getMessage()));
            }
        }
    }

    private void route(HttpExchange exchange) throws IOException {
        // Another site can point its own name at this machine, and its pages would then count as ours.
        String host = exchange.getRequestHeaders().getFirst("Host");
        if (host == null || !host.matches("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?")) {
            text(exchange, 403, "This server answers only to localhost and 127.0.0.1.");
            return;
        }
        String method = exchange.getRequestMethod();
        boolean reads = method.equals("GET") || method.equals("HEAD");
        if (!reads && !("http://" + host).equals(exchange.getRequestHeaders().getFirst("Origin"))) {
            text(exchange, 403, "Only the game's own page may write.");
            return;
        }
        String path = exchange.getRequestURI().getPath().substring(1);
        Handler handler = handlers.get(method + " " + path);
        if (handler != null) {
            handler.handle(exchange);
            return;
        }
        byte[] content = reads ? site.get(path) : null;
        if (content == null) text(exchange, reads ? 404 : 405, "There is no such file.");
        else send(exchange, 200, Site.mediaType(path), content);
    }

    static void text(HttpExchange exchange, int status, String text) throws IOException {
        send(exchange, status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] content) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        boolean empty = content.length == 0 || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, empty ? -1 : content.length);
        if (!empty) exchange.getResponseBody().write(content);
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }
}
