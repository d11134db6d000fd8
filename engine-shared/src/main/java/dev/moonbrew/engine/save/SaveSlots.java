package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The slots of the {@code Save} API. Results are JSON objects in the shape that scripts get. */
public final class SaveSlots {
    public static final int MAX_DEPTH = 32;
    public static final int MAX_NODES = 100_000;

    private static final int MAX_BYTES = 4 << 20;

    private final @Nullable SaveStore store;
    private final Log log;

    public SaveSlots(Game game) {
        store = SaveEnvelope.SLOT.store(game);
        log = game.log;
    }

    private static Json failure(String code, String error) {
        return Json.object().put("ok", false).put("code", code).put("error", error);
    }

    /** The data is asked for only once the slot is known to be good, and may throw {@link GameError}. */
    public Json write(String slot, long schemaVersion, Supplier<Json> data) {
        return logged(slot, store(slot, schemaVersion, data));
    }

    /** The result of a write whose arguments are wrong. */
    public Json refuse(String slot, String error) {
        return logged(slot, failure("invalid_argument", error));
    }

    private Json logged(String slot, Json result) {
        if (result.has("error")) {
            SaveStore.reportFailure(log, slot, result.require("error").asString());
        }
        return result;
    }

    private Json store(String slot, long schemaVersion, Supplier<Json> data) {
        if (store == null || !SaveStore.isValidName(slot)) {
            return unusable();
        }
        String text;
        try {
            Json table = data.get();
            int format = SavedMaps.anyIn(table) ? SaveEnvelope.FORMAT_WITH_MAPS : SaveEnvelope.FORMAT;
            text = SaveEnvelope.SLOT.seal(format, schemaVersion, table.toString());
        } catch (GameError refusal) {
            return failure("invalid_data", refusal.getMessage());
        }
        if (Text.utf8Length(text) > MAX_BYTES) {
            return failure("invalid_data", "the data is over the limit of 4 MiB");
        }
        try {
            store.write(slot, text);
        } catch (GameError refusal) {
            return failure("io_error", refusal.getMessage());
        }
        return Json.object().put("ok", true);
    }

    public Json read(String slot) {
        if (store == null || !SaveStore.isValidName(slot)) {
            return unusable();
        }
        String text;
        try {
            text = store.read(slot);
        } catch (GameError refusal) {
            return failure("io_error", refusal.getMessage());
        }
        if (text == null) {
            return failure("not_found", "nothing is saved in slot '" + slot + "'");
        }
        try {
            SaveEnvelope.Contents saved = SaveEnvelope.SLOT.open("", text);
            return Json.object()
                    .put("ok", true)
                    .put("schema_version", saved.schemaVersion())
                    .put("data", saved.data());
        } catch (SaveEnvelope.OtherFormat unknown) {
            store.reportDamage(slot);
            return failure("unsupported_format", unknown.getMessage());
        } catch (GameError damage) {
            store.reportDamage(slot);
            return failure("invalid_data", "the save in slot '" + slot + "' is damaged: " + damage.getMessage());
        }
    }

    /** Deleting what is not there succeeds. */
    public Json delete(String slot) {
        if (store == null || !SaveStore.isValidName(slot)) return unusable();
        try {
            store.remove(slot);
        } catch (GameError refusal) {
            return failure("io_error", refusal.getMessage());
        }
        return Json.object().put("ok", true);
    }

    /** The slots that hold something, sorted; none if the storage is off or out of reach. */
    public Json list() {
        Json names = Json.array();
        try {
            if (store != null) store.names().forEach(name -> names.add(Json.of(name)));
        } catch (GameError refusal) {
            log.warnOnce("save", "the saves cannot be listed: " + refusal.getMessage());
        }
        return names;
    }

    private Json unusable() {
        return store == null
                ? failure("not_configured", "saving is off; set save_namespace in game.config")
                : failure("invalid_argument", "a slot's name must be " + SaveStore.NAME_RULE);
    }
}
