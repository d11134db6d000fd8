package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;

/** The saves that a test gives a game before it starts. */
public final class StartingSaves {
    private StartingSaves() {}

    /** A game with a main script gets a table of {@code save}. Any other gets a slot of schema version 1. */
    public static void put(Game game, String name, Json data) {
        if (!game.settings.script.isEmpty()) {
            new SaveTables(game, (event, fields) -> {}).write(name, data);
            return;
        }
        Json result = new SaveSlots(game).write(name, 1, () -> data);
        if (result.has("error")) {
            throw new GameError(result.require("error").asString());
        }
    }
}
