package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.trace.TraceText;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The named tables of {@code save}, on a shelf of the game's one save store. A misuse throws a {@link GameError}; a
 * failure of the storage, which a game should survive, throws a {@link Failure}.
 */
public final class SaveTables {
    public static final int MAX_DEPTH = 64;
    public static final int MAX_BYTES = 1 << 20;

    private final Game game;
    private final @Nullable SaveStore shelf;
    private final BiConsumer<String, Json> events;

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

    /** The listener gets the name and the fields of a trace event for each change. */
    public SaveTables(Game game, BiConsumer<String, Json> events) {
        this.game = game;
        shelf = SaveEnvelope.TABLE.store(game);
        this.events = events;
    }

    public void write(String name, Json table) {
        checkName(name);
        String text = TraceText.writeKeepingFloats(table);
        int bytes = Text.utf8Length(text);
        if (bytes > MAX_BYTES) {
            throw new GameError("save '" + name + "' is " + bytes + " bytes of JSON, and the limit is 1 MiB");
        }
        change(name, store -> store.write(name, SaveEnvelope.TABLE.seal(SaveEnvelope.FORMAT, 0, text)));
        events.accept("save_write", Json.object().put("name", name).put("bytes", bytes));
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
                return SaveEnvelope.TABLE.open("save '" + name + "'", text).data();
            } catch (SaveEnvelope.OtherFormat newer) {
                store.reportDamage(name);
                throw new GameError("save '" + name + "' was written by a newer version of the engine");
            } catch (GameError damage) {
                store.reportDamage(name);
                throw damage;
            }
        });
        return data.is(Json.Kind.NULL) ? null : data;
    }

    public void remove(String name) {
        checkName(name);
        change(name, store -> store.remove(name));
        events.accept("save_remove", Json.object().put("name", name));
    }

    /** Sorted; empty when the storage cannot be read. */
    public List<String> names() {
        try {
            return access(SaveStore::names);
        } catch (Failure unreadable) {
            return List.of();
        }
    }

    private void change(String name, Consumer<SaveStore> work) {
        try {
            access(store -> {
                work.accept(store);
                return name;
            });
        } catch (Failure failure) {
            SaveStore.reportFailure(game.log, name, failure.getMessage());
            throw failure;
        }
    }

    private <T> T access(Access<T> work) {
        if (shelf == null) {
            throw new Failure("saving is off; set save_namespace in game.config");
        }
        try {
            return work.run(shelf);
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
