package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.TransformPass;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code select} view option: which actors a reply shows. Making one checks it. */
public final class Selection {
    private static final List<String> EDGES = List.of("min_x", "min_y", "max_x", "max_y");

    final int limit;
    final boolean components;

    private final Set<String> names;
    private final Set<String> uids;
    private final Set<String> types;
    private final @Nullable Json region;

    public Selection(Json select) {
        select.allowOnly("names", "uids", "types", "region", "limit", "components");
        names = strings(select.get("names"), 256);
        uids = strings(select.get("uids"), 256);
        types = strings(select.get("types"), 64);
        limit = select.has("limit") ? select.require("limit").asInt(0, 100_000) : Integer.MAX_VALUE;
        components = Arguments.flag(select, "components", true);
        region = select.get("region");
        if (region != null) {
            for (int axis = 0; axis < 2; axis++) {
                if (edge(region, axis) > edge(region, axis + 2))
                    throw region.error("has " + EDGES.get(axis) + " above " + EDGES.get(axis + 2));
            }
        }
    }

    boolean matches(TransformPass transforms, Entity entity) {
        if (!names.isEmpty() && !names.contains(entity.name)) return false;
        if (!uids.isEmpty() && !uids.contains(entity.uidText())) return false;
        boolean typed =
                types.isEmpty() || Components.find(entity, component -> types.contains(component.type.name)) != null;
        if (!typed || region == null) return typed;
        Json position = ActorQueries.position(transforms, entity);
        if (position == null) return false;
        double x = position.require("x").asDouble();
        double y = position.require("y").asDouble();
        return x >= edge(region, 0) && y >= edge(region, 1) && x <= edge(region, 2) && y <= edge(region, 3);
    }

    private static double edge(Json box, int index) {
        return box.require(EDGES.get(index)).asDouble();
    }

    private static Set<String> strings(@Nullable Json list, int max) {
        return list == null ? Set.of() : new HashSet<>(Arguments.strings(list, max));
    }
}
