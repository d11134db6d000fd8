package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.moonbrew.engine.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Serves one game for its developer: lets the page see when files change, and keeps the replays that it records. */
public final class DevServer {
    private static final int MAX_REPLAY_BYTES = 256 << 20;

    private final GameFolder game;
    private final Consumer<String> log;

    private DevServer(GameFolder game, Consumer<String> log) {
        this.game = game;
        this.log = log;
    }

    /** Starts the server; {@code log} receives lines for the terminal. */
    public static Server start(int port, GameFolder game, PlayerPage page, Consumer<String> log) {
        return start(port, game, page, log, null);
    }

    /** The same, with a replay for the page to open in its timeline. */
    public static Server start(
            int port, GameFolder game, PlayerPage page, Consumer<String> log, @Nullable Replay replay) {
        byte[] recording =
                replay == null ? new byte[0] : Recording.of(replay).toString().getBytes(UTF_8);
        Json digest = replay == null ? null : replay.header().get("project_digest");
        if (digest != null && !digest.equals(Json.of(game.digest())))
            log.accept("The game's files have changed since this was recorded, so it may play out otherwise.");
        game.imports().keepLastGood();
        DevServer dev = new DevServer(game, log);
        Site top = path ->
                path.isEmpty() || path.equals("index.html") ? page.served().getBytes(UTF_8) : null;
        Site site = top.with("", Site.engine())
                .with("dev/", Site.packed("static/dev"))
                .with("dev/", path -> path.equals("recording") ? recording : null)
                .with("game/", new GameSite(game));
        return new Server(
                port,
                site,
                Map.of("GET dev/version", dev::version, "POST dev/replay", dev::saveReplay, "POST dev/log", dev::log));
    }

    /** The page asks often. A stream would hold one of the six connections that a browser allows a host. */
    private void version(HttpExchange exchange) throws IOException {
        Server.text(exchange, 200, Integer.toHexString(versions().hashCode()));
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
