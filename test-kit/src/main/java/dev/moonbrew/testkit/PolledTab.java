package dev.moonbrew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpExchange;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Server;
import dev.moonbrew.host.Site;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * One page in a browser that Playwright cannot drive. The page comes from a server on loopback, under a path that no
 * other program can guess, and asks it for one call after another: each request brings the last call's result.
 */
final class PolledTab implements Tabs {
    static final String NO_PLAYWRIGHT = "this needs Playwright's own build of the browser, not the system's";

    private static final long START_SECONDS = 60;

    private static final String LOOP = """
            <script type="module">
              const objects = new Map();
              globalThis.heartbeat = new EventSource("heartbeat");
              for (let result = "+"; ; ) {
                const [source, args] = await (await fetch("next", { method: "POST", body: result })).json();
                try {
                  result = "+" + await (0, eval)(source)(objects, args);
                } catch (error) {
                  result = "-" + error;
                }
              }
            </script>""";

    private final BlockingQueue<String> calls = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> results = new LinkedBlockingQueue<>();
    private final Server server;
    private final SystemBrowser browser;
    private volatile Requests requests = (name, body) -> null;
    private volatile boolean gone;

    PolledTab(BrowserKind kind, Path program, Site site) {
        String root = UUID.randomUUID() + "/";
        Map<String, Server.Handler> handlers = new HashMap<>();
        handlers.put("POST " + root + "next", this::next);
        handlers.put("GET " + root + "heartbeat", this::beat);
        for (String name : List.of("read", "out", "err")) {
            handlers.put("POST " + root + "script/" + name, exchange -> {
                byte[] content = requests.apply(name, body(exchange));
                if (content == null) exchange.sendResponseHeaders(204, -1);
                else send(exchange, Base64.getEncoder().encode(content));
            });
        }
        Site top = path -> path.equals(root) ? (PAGE + LOOP).getBytes(UTF_8) : null;
        server = new Server(0, top.with(root, site), handlers);
        try {
            browser = new SystemBrowser(kind, program, server.url() + root);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
        try {
            await(START_SECONDS);
        } catch (GameException e) {
            String problem = "cannot launch " + program + " (" + browser.lastWords() + ")";
            close();
            throw new GameException(kind.advise(problem), e);
        }
    }

    @Override
    public Connection start(String path, GameFolder folder, StartOptions options, Json pageOptions, Runnable release) {
        try {
            evaluate(
                    "async (objects, args) => void objects.set(args[0], await (" + Connection.START + ")(args))",
                    List.of(path, pageOptions.toString()));
            return new Connection(new Kept(path), release);
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    @Override
    public int run(String function, Map<String, Object> options, String target, Requests answers) {
        requests = answers;
        return Integer.parseInt(evaluate("async (_, options) => await (" + function + ")(options) ?? 1", options));
    }

    private String evaluate(String function, Object argument) {
        calls.add(JsonValues.of(List.of(function, argument)).toString());
        String result = await(Long.MAX_VALUE);
        if (result.startsWith("-")) throw new GameException("the browser was lost (" + result.substring(1) + ")");
        return result.substring(1);
    }

    private String await(long seconds) {
        try {
            for (long waited = 0; waited < seconds && alive(); waited++) {
                String result = results.poll(1, TimeUnit.SECONDS);
                if (result != null) return result;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        gone = true;
        throw new GameException("the browser was lost (its page has gone)");
    }

    private void next(HttpExchange exchange) throws IOException {
        results.add(body(exchange));
        // The headers go at once, since a browser gives up on a request that has none after a while.
        exchange.sendResponseHeaders(200, 0);
        try {
            String call;
            while ((call = calls.poll(10, TimeUnit.SECONDS)) == null) {
                exchange.getResponseBody().write(' ');
                exchange.getResponseBody().flush();
            }
            exchange.getResponseBody().write(call.getBytes(UTF_8));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** A page can crash while its browser lives on. Only a failed write shows that. */
    private void beat(HttpExchange exchange) {
        try {
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, 0);
            while (!gone) {
                exchange.getResponseBody().write('\n');
                exchange.getResponseBody().flush();
                Thread.sleep(1000);
            }
        } catch (IOException | InterruptedException lost) {
            gone = true;
        }
    }

    private static String body(HttpExchange exchange) throws IOException {
        return UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(exchange.getRequestBody().readAllBytes()))
                .toString();
    }

    private static void send(HttpExchange exchange, byte[] content) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "text/plain");
        exchange.sendResponseHeaders(200, content.length == 0 ? -1 : content.length);
        if (content.length > 0) exchange.getResponseBody().write(content);
    }

    @Override
    public boolean alive() {
        return !gone && browser.alive();
    }

    @Override
    public void close() {
        gone = true;
        try (server) {
            browser.close();
        }
    }

    /** An object that the page keeps under a key. */
    private final class Kept implements Handle {
        private final String key;

        Kept(String key) {
            this.key = key;
        }

        @Override
        public String call(String function, Object... arguments) {
            return evaluate(
                    "(objects, [key, args]) => (" + function + ")(objects.get(key), args)",
                    List.of(key, List.of(arguments)));
        }

        @Override
        public Page page() {
            throw new IllegalStateException(NO_PLAYWRIGHT);
        }

        @Override
        public boolean lost() {
            return !alive();
        }

        @Override
        public void dispose() {
            if (alive()) evaluate("(objects, key) => objects.delete(key)", key);
        }
    }
}
