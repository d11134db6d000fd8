package dev.moonbrew.cli;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.ReplayPlayer;
import dev.moonbrew.testkit.StartFailure;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.ReplayCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "agent", description = "Speaks the agent protocol on standard input and output.")
final class AgentCommand extends PlayCommand {
    private static final String SAVES = "moonbrew-saves.json";

    @Option(names = "--seed", paramLabel = "N", converter = Seed.class, description = "Seeds math.random.")
    private @Nullable Long seed;

    @Option(names = "--record", paramLabel = "FILE", description = "Write the session as a replay.")
    private @Nullable Path record;

    @Option(names = "--replay", paramLabel = "FILE", description = "Verify a replay, and name its first difference.")
    private @Nullable Path replay;

    @Option(
            names = "--save-dir",
            paramLabel = "DIR",
            description = "Keep saves in this folder from one session to the next.")
    private @Nullable Path saveDir;

    @Override
    public Integer call() {
        if (replay != null && (record != null || seed != null || saveDir != null)) {
            throw badUsage("--replay brings its own seed and saves, and cannot be recorded");
        }
        try {
            GameFolder game = game();
            if (replay == null) return withBrowser(browser -> converse(browser, game));
            Replay recorded = Replay.read(replay);
            return withBrowser(browser -> verify(browser, game, recorded));
        } catch (StartFailure e) {
            terminal().log(e.log());
            terminal().out().println(e.reply());
        } catch (GameException | GameError e) {
            Json reply = Json.object()
                    .put("ok", false)
                    .put("protocol", Protocol.VERSION)
                    .put("error", String.valueOf(e.getMessage()))
                    .put("frame", 0);
            terminal()
                    .out()
                    .println(e instanceof Replay.Unusable unusable ? reply.put("code", unusable.code()) : reply);
        }
        return 1;
    }

    private int verify(GameBrowser browser, GameFolder game, Replay recorded) {
        try (GameDriver driver = browser.start(game, ReplayCheck.options(recorded, engine.start()))) {
            Json verdict = ReplayCheck.verify(recorded, driver, game);
            terminal().log(driver.takeLog());
            terminal().out().println(verdict);
            return verdict.require("ok").asBoolean() ? 0 : 1;
        }
    }

    private int converse(GameBrowser browser, GameFolder game) {
        StartOptions options = engine.start().saves(readSaves());
        try (GameDriver driver = browser.start(game, seed == null ? options : options.seed(seed))) {
            Replay recording = record == null ? null : driver.replay();
            // It ends with the game.
            ReplayPlayer copy = recording == null ? null : new ReplayPlayer(driver, recording, ReplayPlayer.DETAIL);
            if (recording != null && copy != null && record != null)
                copy.begin(recording, game.digest()).save(record);
            driver.withoutReplay();
            RequestLines lines = new RequestLines(terminal().in());
            for (String line; (line = lines.next()) != null; ) {
                String reply = driver.sendText(line);
                terminal().log(driver.takeLog());
                if (copy != null && record != null) append(record, copy, line, reply);
                writeSaves(driver);
                terminal().out().println(reply);
                if (Replay.request(line)
                                .filter(request -> Json.of("quit").equals(request.get("cmd")))
                                .isPresent()
                        && reply.startsWith("{\"ok\":true")) return 0;
            }
            // The end of input ends the game as quit does, so that what OnDestroy saves is kept.
            driver.sendText("{\"cmd\":\"quit\"}");
            terminal().log(driver.takeLog());
            writeSaves(driver);
            return 0;
        } catch (IOException e) {
            throw GameException.of(record == null ? "standard input" : record, e);
        }
    }

    /** Appends as it goes, so that a session that is killed leaves a replay of all that it did. */
    private static void append(Path file, ReplayPlayer copy, String line, String reply) throws IOException {
        Optional<Json> request =
                Replay.request(line).filter(asked -> Replay.keeps(asked, JsonReader.readStrict("", reply)));
        if (request.isEmpty()) return;
        Files.writeString(
                file, new Replay.Exchange(request.get(), copy.record(request.get())).line(), StandardOpenOption.APPEND);
    }

    private Map<String, String> readSaves() {
        Map<String, String> saves = new TreeMap<>();
        if (saveDir == null || !Files.exists(saveDir.resolve(SAVES))) return saves;
        Json file = JsonReader.read(saveDir.resolve(SAVES).toString(), Disk.read(saveDir.resolve(SAVES)));
        file.require("moonbrew_saves").asInt(1, 1);
        file.require("saves").members().forEach((key, text) -> saves.put(key, text.asString()));
        return saves;
    }

    private void writeSaves(GameDriver driver) {
        if (saveDir == null) return;
        Json saves = Json.object();
        driver.saves().forEach(saves::put);
        Disk.write(
                saveDir.resolve(SAVES), Json.object().put("moonbrew_saves", 1).put("saves", saves) + "\n");
    }
}
