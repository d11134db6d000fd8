package dev.moonbrew.engine.inspect;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.Slot;
import java.util.List;
import java.util.Locale;

/** A subject's slots as an inspector lists them. Numbers cross as text, which keeps 2.0 apart from 2 and all 64 bits. */
public final class FieldRows {
    /** A longer text is named and not shown. */
    private static final int MAX_TEXT = 10_000;

    private FieldRows() {}

    /**
     * @param open has a {@code limit} of rows, and under {@code branches} the same for each child that is opened
     * @return the {@code rows} and their {@code count}
     */
    public static Json of(Slot branch, Json open) {
        List<Slot> children = branch.children();
        Json rows = Json.array();
        int limit = open.require("limit").asInt(0, Integer.MAX_VALUE);
        for (int i = 0; i < children.size() && i < limit; i++) {
            Slot slot = children.get(i);
            Json row = row(slot);
            Json inner = slot.isBranch() ? open.require("branches").get(slot.name) : null;
            if (inner != null) row.members().putAll(of(slot, inner).members());
            rows.add(row);
        }
        return Json.object().put("rows", rows).put("count", children.size());
    }

    private static Json row(Slot slot) {
        Json row = Json.object().put("name", slot.name);
        Json value = slot.value;
        if (value == null)
            return row.put("type", slot.isBranch() ? "branch" : "other").put("text", slot.note);
        String text = textOf(value);
        if (text.length() > MAX_TEXT) return row.put("type", "other").put("text", text.length() + " characters");
        return row.put("type", value.kind.name().toLowerCase(Locale.ROOT))
                .put("text", text)
                .put("writable", slot.writable());
    }

    private static String textOf(Json value) {
        if (value.is(Json.Kind.STRING)) return value.asString();
        return value.isNumber() && !Double.isFinite(value.asDouble())
                ? Double.toString(value.asDouble())
                : value.toString();
    }
}
