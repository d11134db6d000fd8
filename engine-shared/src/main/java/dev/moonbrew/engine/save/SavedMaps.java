package dev.moonbrew.engine.save;

import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table that is neither a list nor has only names as its keys, as JSON: <code>{"$map":null,"entries":[k,v,k,v]}</code>.
 * No table of a script's gives a null, so none is mistaken for this.
 */
public final class SavedMaps {
    private static final String MARK = "$map";
    private static final String ENTRIES = "entries";

    private SavedMaps() {}

    /** From an array of keys and values in turn. */
    public static Json of(Json entries) {
        return Json.object().put(MARK, Json.NULL).put(ENTRIES, entries);
    }

    /** The keys and values in turn; null for JSON that is no map. */
    public static @Nullable List<Json> entriesOf(Json value) {
        Json mark = value.is(Json.Kind.OBJECT) ? value.get(MARK) : null;
        return mark != null && mark.is(Json.Kind.NULL) ? value.require(ENTRIES).items() : null;
    }

    /** Whether there is a map at any depth. Throws for one that is not whole. */
    static boolean anyIn(Json value) {
        List<Json> entries = entriesOf(value);
        for (int i = 0; entries != null && i < entries.size(); i += 2) {
            Json key = entries.get(i);
            if (i + 1 == entries.size() || !(key.isNumber() || key.is(Json.Kind.STRING) || key.is(Json.Kind.BOOLEAN))) {
                throw key.error("must be a key with a value after it");
            }
        }
        boolean any = entries != null;
        for (Json part : value.is(Json.Kind.OBJECT)
                ? value.members().values()
                : value.is(Json.Kind.ARRAY) ? value.items() : List.<Json>of()) {
            any |= anyIn(part);
        }
        return any;
    }
}
