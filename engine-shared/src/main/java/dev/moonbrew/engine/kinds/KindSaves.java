package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.save.SaveStore;
import dev.moonbrew.engine.trace.Trace;
import dev.moonbrew.engine.trace.TraceText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The named tables of {@code save}, on a shelf of the game's one save store. A misuse throws a {@link GameError}; a
 * failure of the storage, which a game should survive, throws a {@link Failure}.
 */
public final class KindSaves {
    public static final int MAX_DEPTH = 64;
    public static final int MAX_BYTES = 1 << 20;

    private static final String VERSION_KEY = "moonbrew_table";
    private static final int VERSION = 1;

    private final Game game;
    private final Trace trace;

    /** The storage is off, full or damaged. */
    public static final class Failure extends GameError {
        private static final long serialVersionUID = 1L;

        Failure(String message) {
            super(message);
        }
    }

    /** Work on the store that may throw a {@link GameError}. */
    private interface Access<T> {
        T run(SaveStore store);
    }

    KindSaves(Game game, Trace trace) {
        this.game = game;
        this.trace = trace;
    }

    public void write(String name, Json table) {
        int bytes = put(name, table);
        trace.event("save_write", Json.object().put("name", name).put("bytes", bytes));
    }

    /** Writes without an event, as for the saves that a scenario starts with. Returns the size of the table's JSON. */
    public int put(String name, Json table) {
        checkName(name);
        String text = TraceText.writeKeepingFloats(table);
        int bytes = Text.utf8Length(text);
        if (bytes > MAX_BYTES) {
            throw new GameError("save '" + name + "' is " + bytes + " bytes of JSON, and the limit is 1 MiB");
        }
        return access(store -> {
            store.write(name, "{\"" + VERSION_KEY + "\":" + VERSION + ",\"data\":" + text + "}");
            return bytes;
        });
    }

    /** Null if there is none. */
    public @Nullable Json read(String name) {
        checkName(name);
        Json data = access(store -> {
            String text = store.read(name);
            if (text == null) {
                return Json.NULL;
            }
            try {
                Json stored = JsonReader.readStrict("save '" + name + "'", text);
                if (stored.require(VERSION_KEY).asInt(1, Integer.MAX_VALUE) > VERSION) {
                    throw new GameError("save '" + name + "' was written by a newer version of the engine");
                }
                return stored.require("data");
            } catch (GameError damage) {
                store.reportDamage(name, game.log);
                throw damage;
            }
        });
        return data.is(Json.Kind.NULL) ? null : data;
    }

    public void remove(String name) {
        checkName(name);
        access(store -> {
            store.remove(name);
            return name;
        });
        trace.event("save_remove", Json.object().put("name", name));
    }

    /** Sorted; empty when the storage cannot be read. */
    public List<String> names() {
        try {
            return access(SaveStore::names);
        } catch (Failure unreadable) {
            return List.of();
        }
    }

    private <T> T access(Access<T> work) {
        SaveStore store = SaveStore.of(game, "table");
        if (store == null) {
            throw new Failure("saving is off; set save_namespace in game.config");
        }
        try {
            return work.run(store);
        } catch (GameError failure) {
            throw new Failure(failure.getMessage());
        }
    }

    private static void checkName(String name) {
        if (!ValueReaders.isName(name)) {
            throw new GameError("a save's name must be " + ValueReaders.NAME_RULE + ", not '" + name + "'");
        }
    }
}
