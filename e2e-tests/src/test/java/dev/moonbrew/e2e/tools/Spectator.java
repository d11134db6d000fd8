package dev.moonbrew.e2e.tools;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.ReplayCheck;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells whether two versions of a game play alike, without a replay's digest. It sends the input of the game's tests, and
 * watches what anyone can: pictures, observations, events, errors and saves.
 */
final class Spectator {
    private static final int TICKS_BETWEEN_PICTURES = 45;

    private final GameBrowser browser;
    private final List<Replay> plays = new ArrayList<>();
    private final List<String> seen = new ArrayList<>();

    Spectator(GameBrowser browser, GameFolder original) {
        this.browser = browser;
        original.scan().forEach((path, entry) -> {
            if (path.endsWith(".jsonl")) plays.add(Replay.parse(path, entry.read()));
        });
        watch(original, seen::add);
    }

    /** @throws StartFailure if the game does not start */
    boolean seesAChangeIn(GameFolder game) {
        Iterator<String> expected = seen.iterator();
        return !watch(game, sight -> expected.hasNext() && expected.next().equals(sight));
    }

    /** Goes on for as long as the viewer accepts each sight, and returns whether it came to the end. */
    private boolean watch(GameFolder game, Predicate<String> viewer) {
        for (Replay play : plays) {
            try (GameDriver driver = browser.start(game, ReplayCheck.options(play, StartOptions.defaults()))) {
                driver.withoutReplay();
                int ticks = TICKS_BETWEEN_PICTURES;
                for (Replay.Exchange exchange : play.exchanges()) {
                    Json request = JsonReader.readStrict("", exchange.request().toString());
                    request.keys().remove("select");
                    ticks += request.has("frames") ? request.require("frames").asInt(1, 3600) : 1;
                    if (ticks >= TICKS_BETWEEN_PICTURES) {
                        ticks = 0;
                        request.put("image", Json.object().put("width", 320).put("height", 180));
                    }
                    Json reply = driver.send(request.put("events", true).put("game", true));
                    if (!viewer.test(Replay.comparable(reply).toString())) return false;
                }
                if (!viewer.test(driver.saves().toString())) return false;
            }
        }
        return true;
    }
}
