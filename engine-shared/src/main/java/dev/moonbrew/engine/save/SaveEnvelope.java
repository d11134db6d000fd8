package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** The text in which a save is stored: an object of the format's version, perhaps the game's own, and the data. */
enum SaveEnvelope {
    /** <code>{"moonbrew_save":1,"schema_version":3,"data":{}}</code> */
    SLOT("slots", "moonbrew_save"),

    /** <code>{"moonbrew_table":1,"data":{}}</code> */
    TABLE("table", "moonbrew_table");

    static final int FORMAT = 1;

    /** A slot that holds a {@link SavedMaps map}. Any other is still written in the first format. */
    static final int FORMAT_WITH_MAPS = 2;

    private static final String SCHEMA_VERSION = "schema_version";

    private final String shelf;
    private final String formatKey;

    /** A table has no schema version, and gives 0. */
    record Contents(long schemaVersion, Json data) {}

    /** The envelope is whole, but of a format that this engine does not know. */
    static final class OtherFormat extends GameError {
        private static final long serialVersionUID = 1L;

        OtherFormat(Json format) {
            super("the save is in format " + format + ", which this engine does not know");
        }
    }

    SaveEnvelope(String shelf, String formatKey) {
        this.shelf = shelf;
        this.formatKey = formatKey;
    }

    /** Where the game keeps saves of this form, or null when saving is off. */
    @Nullable
    SaveStore store(Game game) {
        String namespace = game.settings.saveNamespace;
        return namespace.isEmpty() ? null : new SaveStore(game, namespace, shelf, this::canOpen);
    }

    /** The data is JSON text, since each form has its own way to write numbers and order keys. */
    String seal(int format, long schemaVersion, String data) {
        String schema = this == SLOT ? ",\"" + SCHEMA_VERSION + "\":" + schemaVersion : "";
        return "{\"" + formatKey + "\":" + format + schema + ",\"data\":" + data + "}";
    }

    /** Throws {@link OtherFormat}, or for damage a {@link GameError} that names the source. */
    Contents open(String source, String text) {
        Json stored = JsonReader.readStrict(source, text);
        Json format = stored.require(formatKey);
        long number = this == SLOT ? format.asLong() : format.asInt(1, Integer.MAX_VALUE);
        boolean withMaps = this == SLOT
                && number == FORMAT_WITH_MAPS
                && stored.has("data")
                && SavedMaps.anyIn(stored.require("data"));
        if (number != FORMAT && !withMaps) {
            throw new OtherFormat(format);
        }
        Json data = stored.require("data");
        if (this == TABLE) {
            return new Contents(0, data);
        }
        if (!data.is(Json.Kind.ARRAY) && !data.is(Json.Kind.OBJECT)) {
            throw data.error("must be a table");
        }

        return new Contents(stored.require(SCHEMA_VERSION).asLong(), data);
    }

    private boolean canOpen(String text) {
        try {
            open("", text);
            return true;
        } catch (GameError unreadable) {
            return false;
        }
    }
}
