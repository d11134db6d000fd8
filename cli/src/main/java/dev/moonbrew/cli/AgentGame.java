package dev.moonbrew.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game behind {@code moonbrew mcp}. It outlasts a failed start and a lost browser, since the agent can mend both. */
final class AgentGame implements AutoCloseable {
    private final PlayCommand command;
    private final GameFolder folder;
    private final @Nullable Long seed;
    private GameBrowser browser;
    private @Nullable GameDriver driver;
    private boolean started;

    AgentGame(PlayCommand command, @Nullable Long seed) {
        this.command = command;
        this.seed = seed;
        folder = command.game();
        browser = command.openBrowser();
    }

    /** The protocol's commands with their schemas, which do not depend on the game. */
    List<Json> commands() {
        try (GameDriver blank = browser().open(GameFolder.inMemory(), command.engine.start())) {
            return blank.send(Json.object().put("cmd", "describe"))
                    .require("command_schema")
                    .require("commands")
                    .items();
        }
    }

    /** The Lua API of a game that has every module. */
    Json scriptApi() {
        GameFolder withAll = GameFolder.inMemory()
                .put("game.config", "{\"script\": \"main.lua\"}")
                .put("main.lua", "");
        try (GameDriver blank = browser().start(withAll, command.engine.start())) {
            return blank.send(Json.object().put("cmd", "describe")).require("script_api");
        }
    }

    /** The first request starts the game, and so does each one after a start that failed. */
    Json send(Json request) {
        try {
            GameDriver game = driver();
            boolean resets = request.require("cmd").asString().equals("reset");
            if (!started && !resets) {
                Json start = game.send(seeded(Json.object()
                        .put("cmd", "reset")
                        .put("select", Json.object().put("limit", 0))));
                if (Json.of(true).equals(start.get("requires_reset"))) return start;
                started = true;
            }
            Json reply = game.send(resets ? seeded(request) : request);
            started |= reply.require("ok").asBoolean();
            return reply;
        } catch (GameException lost) {
            endGame();
            throw lost;
        } finally {
            if (driver != null) command.terminal().log(driver.takeLog());
        }
    }

    /** Runs another command on this game and in this browser, and returns its JSON report. The play is left as it is. */
    Json report(String name, List<String> options) {
        List<String> line = new ArrayList<>(List.of(name, "--json", "--project=" + command.gamePath()));
        line.addAll(command.engine.arguments());
        line.addAll(options);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Main.run(
                new Terminal(
                        InputStream.nullInputStream(),
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8),
                        this::browser,
                        lent -> {}),
                line.toArray(String[]::new));
        if (out.size() == 0) throw new GameException(err.toString(UTF_8).strip());
        return JsonReader.readStrict("", out.toString(UTF_8));
    }

    private Json seeded(Json reset) {
        return started || seed == null || reset.has("seed")
                ? reset
                : reset.put("seed", JsonReader.readStrict("", Long.toUnsignedString(seed)));
    }

    private GameBrowser browser() {
        if (!browser.alive()) {
            endGame();
            command.closeBrowser(browser);
            browser = command.openBrowser();
        }
        return browser;
    }

    private GameDriver driver() {
        GameBrowser live = browser();
        if (driver == null) driver = live.open(folder, command.engine.start()).withoutReplay();
        return driver;
    }

    private void endGame() {
        if (driver != null) driver.close();
        driver = null;
        started = false;
    }

    @Override
    public void close() {
        endGame();
        command.closeBrowser(browser);
    }
}
