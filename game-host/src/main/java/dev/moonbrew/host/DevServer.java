package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Serves one game for its developer: tells the page when files change, and keeps the replays that it records. */
public final class DevServer {
    private static final int POLL_MILLIS = 120;
    private static final int MAX_REPLAY_BYTES = 256 << 20;

    private final GameFolder game;
    private final Consumer<String> log;

    private DevServer(GameFolder game, Consumer<String> log) {
        this.game = game;
        this.log = log;
    }

    /** Starts the server; {@code log} receives lines for the terminal. */
    public static Server start(int port, GameFolder game, PlayerPage page, Consumer<String> log) {
        DevServer dev = new DevServer(game, log);
        Site top = path ->
                path.isEmpty() || path.equals("index.html") ? page.served().getBytes(UTF_8) : null;
        Site site = top.with("", Site.engine())
                .with("dev/", Site.packed("static/dev"))
                .with("game/", new GameSite(game));
        return new Server(
                port,
                site,
                Map.of("GET dev/changes", dev::changes, "POST dev/replay", dev::saveReplay, "POST dev/log", dev::log));
    }

    /** Sends an event at once and after each change. Polling, unlike a watch service, is prompt on every system. */
    private void changes(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
        exchange.sendResponseHeaders(200, 0);
        OutputStream out = exchange.getResponseBody();
        String told = null;
        String before = versions();
        for (int polls = 1; ; polls++) {
            String now = versions();
            // Waiting for two equal looks keeps a half-written file from the game.
            if (now.equals(before) && !now.equals(told)) {
                told = now;
                out.write(("data: " + Integer.toHexString(now.hashCode()) + "\n\n").getBytes(UTF_8));
            } else if (polls % 20 == 0) {
                out.write(":\n\n".getBytes(UTF_8)); // Only a write shows that the page has gone.
            }
            out.flush();
            before = now;
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return;
            }
        }
    }

    private String versions() {
        try {
            return game.shipped().stream()
                    .map(entry -> entry.path() + ":" + entry.version())
                    .collect(Collectors.joining("\n"));
        } catch (GameException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private void saveReplay(HttpExchange exchange) throws IOException {
        Path folder = game.directory()
                .orElseThrow(() -> new GameException("replays cannot be saved into a zip; unpack it first"));
        Replay played = Replay.parse("the recording", exchange.getRequestBody().readNBytes(MAX_REPLAY_BYTES));
        String stem = "replays/recorded-"
                + LocalDateTime.now(java.time.ZoneId.systemDefault())
                        .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss"));
        String name = stem + ".jsonl";
        for (int n = 2; Files.exists(folder.resolve(name)); n++) name = stem + "-" + n + ".jsonl";
        played.header().put("project_digest", game.digest());
        played.save(folder.resolve(name));
        log.accept("Saved " + name);
        Server.text(exchange, 200, name);
    }

    private void log(HttpExchange exchange) throws IOException {
        log.accept(new String(exchange.getRequestBody().readNBytes(1 << 16), UTF_8)
                .replaceAll("[\\p{Cntrl}&&[^\n\t]]", "?"));
        Server.text(exchange, 200, "");
    }
}
