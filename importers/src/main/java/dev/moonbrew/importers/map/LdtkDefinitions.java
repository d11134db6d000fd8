package dev.moonbrew.importers.map;

import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the levels of an LDtk project share. An image is looked for only when something draws it. */
final class LdtkDefinitions {
    private final Conversion conversion;
    private final Map<String, Json> byUid = new HashMap<>();
    private final Map<Integer, Optional<MapImages.Picture>> pictures = new HashMap<>();

    LdtkDefinitions(Conversion conversion, Json definitions) {
        this.conversion = conversion;
        for (String list : List.of("layers", "entities", "tilesets")) {
            for (Json definition : Members.list(definitions, list))
                byUid.put(list + Members.integer(definition, "uid", -1), definition);
        }
    }

    /** Empty for one that has been deleted. */
    Json get(String list, int uid) {
        return byUid.getOrDefault(list + uid, Json.object());
    }

    /** Null for the editor's own icons, and for a tileset that has been deleted. */
    MapImages.@Nullable Picture picture(int tileset) {
        return pictures.computeIfAbsent(
                        tileset,
                        uid -> Optional.ofNullable(Members.optional(get("tilesets", uid), "relPath"))
                                .map(name -> MapImages.named(conversion, conversion.path(), name)))
                .orElse(null);
    }

    /** Adds a tileset to a draft, with each tile numbered one above its id, and returns its index. */
    int addTo(MapDraft draft, int uid, MapImages.Picture picture) {
        Json tileset = get("tilesets", uid);
        int side = tileset.require("tileGridSize").asInt(1, ImageHeader.MAX_SIDE);
        int padding = Members.integer(tileset, "padding", 0);
        int spacing = Math.max(0, Members.integer(tileset, "spacing", 0));
        int columns = count(picture.width(), tileset);
        int set = draft.newTileset();
        draft.tilesets
                .get(set)
                .require("sheets")
                .add(Json.object()
                        .put("image", picture.path())
                        .put("first", 1)
                        .put("count", Math.min(TileLayer.TILE, columns * count(picture.height(), tileset)))
                        .put("columns", columns)
                        .put("spacing", spacing)
                        .put("rectangle", Members.numbers(padding, padding, side, side)));
        for (Json tag : Members.list(tileset, "enumTags")) {
            for (Json id : Members.list(tag, "tileIds")) {
                Json tile = draft.tile(set, id.asInt(0, TileLayer.TILE) + 1);
                Json properties = tile.members().computeIfAbsent("properties", key -> Json.object());
                Members.blocks(
                        tile,
                        Members.blocking(
                                properties.put(tag.require("enumValueId").asString(), true), List.of()));
            }
        }
        for (Json custom : Members.list(tileset, "customData")) {
            draft.tile(set, Members.integer(custom, "tileId", 0) + 1)
                    .members()
                    .computeIfAbsent("properties", key -> Json.object())
                    .put("data", Members.text(custom, "data", ""));
        }
        return set;
    }

    /** The tiles along a side of that many pixels. One that is cut short counts. */
    static int count(int pixels, Json tileset) {
        double step = Members.number(tileset, "tileGridSize", 1) + Math.max(0, Members.number(tileset, "spacing", 0));
        return (int) Math.max(1, Math.ceil((pixels - 2 * Members.number(tileset, "padding", 0)) / step));
    }

    /** The values of an entity's or a level's fields. A point counts in cells of that side. */
    static Json fields(Json owner, int cell) {
        Json fields = Json.object();
        for (Json field : Members.list(owner, "fieldInstances"))
            fields.put(
                    field.require("__identifier").asString(),
                    value(field.require("__value"), field.require("__type").asString(), cell));
        return fields;
    }

    private static Json value(Json value, String type, int cell) {
        if (value.is(Json.Kind.NULL)) return value;
        if (type.startsWith("Array<") && type.endsWith(">")) {
            Json list = Json.array();
            value.items()
                    .forEach(item -> list.add(value(item, type.substring("Array<".length(), type.length() - 1), cell)));
            return list;
        }
        return switch (type) {
            case "Float" -> Json.of(value.asDouble());
            case "EntityRef" ->
                Json.object()
                        .put(Component.REFERENCE, value.require("entityIid").asString());
            case "Point" ->
                Members.copy(value)
                        .put(
                                "$point",
                                Members.numbers(
                                        (Members.number(value, "cx", 0) + 0.5) * cell,
                                        (Members.number(value, "cy", 0) + 0.5) * cell));
            default -> value;
        };
    }
}
