package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.tilemap.Tilemap;
import dev.moonbrew.engine.world.Entity;
import java.util.List;

/** The {@code tilemaps} view option: the committed tiles of chosen cells. Making one checks its form. */
final class TileQueries {
    private static final int MAX_CELLS = 256;

    private final List<Json> queries;

    TileQueries(Json list) {
        queries = Arguments.list(list, 0, 16);
        int cells = 0;
        for (Json query : queries) {
            for (String member : List.of("actor_uid", "component_key", "layer"))
                query.require(member).asString();
            for (Json cell : query.require("cells").items()) {
                for (Json coordinate : Arguments.list(cell, 2, 2)) coordinate(coordinate);
                cells++;
            }
        }
        if (cells > MAX_CELLS) throw list.error("may ask for at most " + MAX_CELLS + " cells in all");
    }

    Json answer(Game game) {
        Json answers = Json.array();
        for (Json query : queries) {
            Entity actor = ActorQueries.require(game, query.require("actor_uid"));
            if (!(ActorQueries.component(actor, query.require("component_key")) instanceof Tilemap map)) {
                throw query.require("component_key").error("names a component that is no Tilemap");
            }
            String layer = query.require("layer").asString();
            map.cell(layer, 0, 0);
            Json cells = Json.array();
            for (Json cell : query.require("cells").items()) {
                int x = coordinate(cell.items().get(0));
                int y = coordinate(cell.items().get(1));
                cells.add(Json.object()
                        .put("x", x)
                        .put("y", y)
                        .put("tile", map.inBounds(x, y) ? Json.of(map.cell(layer, x, y)) : Json.NULL));
            }
            answers.add(Json.object()
                    .put("actor_uid", actor.uidText())
                    .put("component_key", map.key())
                    .put("layer", layer)
                    .put("revision", map.revision())
                    .put("cells", cells));
        }
        return answers;
    }

    private static int coordinate(Json value) {
        return value.asInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
