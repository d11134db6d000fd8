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

    private static final String SCHEMA_VERSION = "schema_version";

    private final String shelf;
    private final String formatKey;

    /** A table has no schema version, and gives 0. */
    record Contents(long schemaVersion, Json data) {}

    /** The envelope is whole, but of a format that this engine does not know. */
    static final class OtherFormat extends GameError {
        private static final long serialVersionUID = 1L;

        OtherFormat(Json format) {
            super("the save is in format " + format + ", not " + FORMAT);
        }
    }

    SaveEnvelope(String shelf, String formatKey) {
        this.shelf = shelf;
        this.formatKey = formatKey;
    }

    /** Where the game keeps saves of this form, or null when saving is off. */
    @Nullable
    SaveStore store(Game game) {
        return SaveStore.of(game, shelf);
    }

    /** The data is JSON text, since each form has its own way to write numbers and order keys. */
    String seal(long schemaVersion, String data) {
        String schema = this == SLOT ? ",\"" + SCHEMA_VERSION + "\":" + schemaVersion : "";
        return "{\"" + formatKey + "\":" + FORMAT + schema + ",\"data\":" + data + "}";
    }

    /** Throws {@link OtherFormat}, or for damage a {@link GameError} that names the source. */
    Contents open(String source, String text) {
        Json stored = JsonReader.readStrict(source, text);
        Json format = stored.require(formatKey);
        if ((this == SLOT ? format.asLong() : format.asInt(1, Integer.MAX_VALUE)) != FORMAT) {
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
}
